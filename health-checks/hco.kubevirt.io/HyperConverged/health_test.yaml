tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for hco-operator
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
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for hco-operator to see the latest spec
- inputPath: testdata/wrong-namespace.yaml
  healthStatus:
    status: Degraded
    message: "Check its name and namespace: the operator watches another namespace"
