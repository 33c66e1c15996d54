tests:
- inputPath: testdata/no-status.yaml
  healthStatus:
    status: Healthy
    message: The operator reports no problem
- inputPath: testdata/never-updated.yaml
  healthStatus:
    status: Healthy
    message: The operator reports no problem
- inputPath: testdata/refused.yaml
  healthStatus:
    status: Degraded
    message: The operator refuses the spec; see status.conditions
