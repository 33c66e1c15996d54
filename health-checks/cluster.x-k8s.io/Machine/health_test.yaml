tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: The machine is Pending and not ready
- inputPath: testdata/running.yaml
  healthStatus:
    status: Healthy
    message: The machine is running
- inputPath: testdata/node-not-ready.yaml
  healthStatus:
    status: Progressing
    message: "The machine is Running and not ready: the node is not ready"
- inputPath: testdata/failed.yaml
  healthStatus:
    status: Degraded
    message: "The machine has failed: no such image"
- inputPath: testdata/paused.yaml
  healthStatus:
    status: Suspended
    message: Reconciliation is paused
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the controller to see the latest spec
- inputPath: testdata/v1beta1-without-node.yaml
  healthStatus:
    status: Progressing
    message: The machine is Provisioned and not ready
- inputPath: testdata/v1beta1-running.yaml
  healthStatus:
    status: Healthy
    message: The machine is running
- inputPath: testdata/v1beta1-failed.yaml
  healthStatus:
    status: Degraded
    message: The machine has failed
