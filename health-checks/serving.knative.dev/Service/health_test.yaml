tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Revision and the Route
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: "Serving: https://shop.example.com"
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for Knative to see the latest spec
- inputPath: testdata/deploying.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the Revision and the Route: RevisionMissing"
- inputPath: testdata/bad-image.yaml
  healthStatus:
    status: Degraded
    message: "See the latest Revision and the Route: the image could not be fetched"
