tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for cdi-operator
- inputPath: testdata/deploying.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the pods of its components: DeploymentInProgress"
- inputPath: testdata/pod-restarting.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the pods of its components
- inputPath: testdata/available.yaml
  healthStatus:
    status: Healthy
    message: Every component is available
- inputPath: testdata/duplicate.yaml
  healthStatus:
    status: Degraded
    message: "See the log of cdi-operator: another CDI resource is active"
