tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for its components
- inputPath: testdata/starting.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for its components: kserve is not ready"
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: Every managed component is ready
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the operator to see the latest spec
