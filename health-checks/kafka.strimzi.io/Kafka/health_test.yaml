tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for Strimzi to start the pods
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: The cluster is ready
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for Strimzi to see the latest spec
- inputPath: testdata/paused.yaml
  healthStatus:
    status: Suspended
    message: Paused by the annotation strimzi.io/pause-reconciliation
- inputPath: testdata/invalid.yaml
  healthStatus:
    status: Degraded
    message: "See the cluster operator's log: the spec is not valid"
- inputPath: testdata/creating.yaml
  healthStatus:
    status: Progressing
    message: Waiting for Strimzi to start the pods
- inputPath: testdata/slow-start.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for Strimzi to start the pods: a pod was not ready in time"
