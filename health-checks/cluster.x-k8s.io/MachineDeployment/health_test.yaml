tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: 0 of 2 machines are available, and 0 are up to date
- inputPath: testdata/available.yaml
  healthStatus:
    status: Healthy
    message: 2 of 2 machines are available
- inputPath: testdata/scaled-to-zero.yaml
  healthStatus:
    status: Healthy
    message: 0 of 0 machines are available
- inputPath: testdata/running-but-not-ready.yaml
  healthStatus:
    status: Progressing
    message: "0 of 2 machines are available, and 2 are up to date: unable to clone the VM template"
- inputPath: testdata/rolling-out.yaml
  healthStatus:
    status: Progressing
    message: "2 of 2 machines are available, and 2 are up to date: Rolling out 1 replica"
- inputPath: testdata/old-machine-left.yaml
  healthStatus:
    status: Progressing
    message: 2 of 2 machines are available, and 2 are up to date
- inputPath: testdata/paused.yaml
  healthStatus:
    status: Suspended
    message: Reconciliation is paused
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the controller to see the latest spec
- inputPath: testdata/v1beta1-available.yaml
  healthStatus:
    status: Healthy
    message: 2 of 2 machines are available
- inputPath: testdata/v1beta1-updating.yaml
  healthStatus:
    status: Progressing
    message: 2 of 2 machines are available, and 0 are up to date
- inputPath: testdata/v1beta1-failed.yaml
  healthStatus:
    status: Degraded
    message: A machine set has failed
- inputPath: testdata/v1alpha3-available.yaml
  healthStatus:
    status: Healthy
    message: 2 of 2 machines are available
