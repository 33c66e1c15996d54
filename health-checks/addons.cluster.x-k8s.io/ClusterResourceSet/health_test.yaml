tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the controller to see the latest spec
- inputPath: testdata/applied.yaml
  healthStatus:
    status: Healthy
    message: The resources are applied
- inputPath: testdata/no-cluster.yaml
  healthStatus:
    status: Healthy
    message: No cluster matches yet
- inputPath: testdata/wrong-secret-type.yaml
  healthStatus:
    status: Degraded
    message: Each Secret must have the type addons.cluster.x-k8s.io/resource-set
- inputPath: testdata/paused.yaml
  healthStatus:
    status: Suspended
    message: Reconciliation is paused
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the controller to see the latest spec
- inputPath: testdata/v1beta1-cluster-not-up.yaml
  healthStatus:
    status: Progressing
    message: "The resources are not applied yet: connection refused"
