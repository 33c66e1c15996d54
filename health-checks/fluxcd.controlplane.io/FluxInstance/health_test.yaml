tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Flux controllers
- inputPath: testdata/retrying.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the Flux controllers: the manifests could not be pulled"
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: The Flux controllers are ready
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Flux operator to see the latest spec
- inputPath: testdata/stalled.yaml
  healthStatus:
    status: Degraded
    message: "The Flux operator has stopped trying: no such version"
