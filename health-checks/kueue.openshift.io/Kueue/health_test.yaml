tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for Kueue's controller
- inputPath: testdata/no-cert-manager.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for Kueue's controller: cert-manager is not installed"
- inputPath: testdata/available.yaml
  healthStatus:
    status: Healthy
    message: Kueue is available
