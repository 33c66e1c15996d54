tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for virt-operator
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
    message: Waiting for virt-operator to see the latest spec
- inputPath: testdata/duplicate.yaml
  healthStatus:
    status: Degraded
    message: The cluster has another KubeVirt resource; keep only one
