tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the node pool
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: The node pool is ready
- inputPath: testdata/retrying.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the node pool: too many requests"
- inputPath: testdata/refused.yaml
  healthStatus:
    status: Degraded
    message: "Azure refuses the node pool: a setting is not supported"
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the operator to see the latest spec
