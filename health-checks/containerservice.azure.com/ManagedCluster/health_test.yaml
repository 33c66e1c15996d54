tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the cluster
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: The cluster is ready
- inputPath: testdata/retrying.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the cluster: too many requests"
- inputPath: testdata/refused.yaml
  healthStatus:
    status: Degraded
    message: "Azure refuses the cluster: a setting is not supported"
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the operator to see the latest spec
