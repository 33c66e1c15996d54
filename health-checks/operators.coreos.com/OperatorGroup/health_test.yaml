tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Healthy
    message: OLM reports no problem
- inputPath: testdata/resolved.yaml
  healthStatus:
    status: Healthy
    message: OLM reports no problem
- inputPath: testdata/two-groups.yaml
  healthStatus:
    status: Degraded
    message: This namespace has another OperatorGroup; keep only one
- inputPath: testdata/no-account.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the ServiceAccount: installer"
