tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the controller to see the latest spec
- inputPath: testdata/healthy.yaml
  healthStatus:
    status: Healthy
    message: 3 of 3 machines are healthy
- inputPath: testdata/no-machines.yaml
  healthStatus:
    status: Healthy
    message: 0 of 0 machines are healthy
- inputPath: testdata/joining.yaml
  healthStatus:
    status: Progressing
    message: "1 of 3 machines are healthy: too many are unhealthy"
- inputPath: testdata/paused.yaml
  healthStatus:
    status: Suspended
    message: Reconciliation is paused
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the controller to see the latest spec
- inputPath: testdata/v1beta1-joining.yaml
  healthStatus:
    status: Progressing
    message: 2 of 3 machines are healthy
