tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the resource group
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: The resource group is ready
- inputPath: testdata/retrying.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the resource group: too many requests"
- inputPath: testdata/refused.yaml
  healthStatus:
    status: Degraded
    message: "Azure refuses the resource group: a setting is not supported"
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the operator to see the latest spec
