tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the operator to create the ExternalSecrets
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: Every namespace has its ExternalSecret
- inputPath: testdata/recovered.yaml
  healthStatus:
    status: Healthy
    message: Every namespace has its ExternalSecret
- inputPath: testdata/one-namespace-failed.yaml
  healthStatus:
    status: Degraded
    message: "No ExternalSecret in shop: an ExternalSecret of that name exists"
