tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Camel K operator; if this lasts, check its namespace and operator id
- inputPath: testdata/creating.yaml
  healthStatus:
    status: Progressing
    message: "The operator is setting up the platform: Creating"
- inputPath: testdata/creating-catalog.yaml
  healthStatus:
    status: Progressing
    message: "The operator is setting up the platform: CreateCatalog"
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: The platform is ready
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Camel K operator to see the latest spec
- inputPath: testdata/ready-with-s2i.yaml
  healthStatus:
    status: Healthy
    message: The platform is ready
- inputPath: testdata/duplicate.yaml
  healthStatus:
    status: Degraded
    message: This namespace has another platform; name this one after the operator id
- inputPath: testdata/no-registry.yaml
  healthStatus:
    status: Degraded
    message: "The operator refuses the platform; see spec.build.registry first: registry address not available"
