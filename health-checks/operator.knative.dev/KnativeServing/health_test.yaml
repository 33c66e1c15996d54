tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the deployments in this namespace
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: "Installed: 1.17.0"
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Knative operator to see the latest spec
- inputPath: testdata/starting.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the deployments in this namespace: waiting on deployments: webhook"
- inputPath: testdata/version-skipped.yaml
  healthStatus:
    status: Degraded
    message: "Check spec.version: upgrade one minor version at a time"
