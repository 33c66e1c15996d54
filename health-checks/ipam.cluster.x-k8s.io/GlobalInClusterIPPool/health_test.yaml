tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the IPAM provider
- inputPath: testdata/full.yaml
  healthStatus:
    status: Healthy
    message: 0 of 4 addresses are free
- inputPath: testdata/paused.yaml
  healthStatus:
    status: Suspended
    message: Reconciliation is paused
