tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the control plane's endpoint
- inputPath: testdata/creating.yaml
  healthStatus:
    status: Progressing
    message: Waiting for ResourceGroup/shop
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: The resource group and the endpoint are ready
- inputPath: testdata/paused.yaml
  healthStatus:
    status: Suspended
    message: Reconciliation is paused
