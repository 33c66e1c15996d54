tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for OLM to apply the plan
- inputPath: testdata/installing.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for OLM to apply the plan: Installing"
- inputPath: testdata/needs-approval.yaml
  healthStatus:
    status: Suspended
    message: Set spec.approved to true to install
- inputPath: testdata/complete.yaml
  healthStatus:
    status: Healthy
    message: Every step is applied
- inputPath: testdata/timed-out.yaml
  healthStatus:
    status: Degraded
    message: "A step failed: the install timed out"
- inputPath: testdata/failed.yaml
  healthStatus:
    status: Degraded
    message: "A step failed: a CRD would lose a stored version"
