tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Camel K operator
- inputPath: testdata/camel-k-1.yaml
  healthStatus:
    status: Healthy
    message: This version of Camel K reports nothing
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: The catalog is ready
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Camel K operator to see the latest spec
- inputPath: testdata/failed.yaml
  healthStatus:
    status: Degraded
    message: "The catalog could not be set up; see the operator's log: the builder image could not be pushed"
