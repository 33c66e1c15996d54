tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Argo CD operator
- inputPath: testdata/starting.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for a component: repo"
- inputPath: testdata/available.yaml
  healthStatus:
    status: Healthy
    message: Every component is running
- inputPath: testdata/retrying.yaml
  healthStatus:
    status: Progressing
    message: "The operator met an error, and will retry: the object has been modified"
- inputPath: testdata/failed.yaml
  healthStatus:
    status: Degraded
    message: A component has failed; see the pods in this namespace
