tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the provider
- inputPath: testdata/fetch-failed.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the provider: the release could not be fetched"
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: "Installed: v1.2.0"
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Cluster API operator to see the latest spec
- inputPath: testdata/bad-version.yaml
  healthStatus:
    status: Degraded
    message: "The operator refuses the spec: the version is not semantic"
