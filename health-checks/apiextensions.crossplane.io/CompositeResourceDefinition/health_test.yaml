tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the composite's CRD; if this lasts, see this object's events
- inputPath: testdata/established.yaml
  healthStatus:
    status: Healthy
    message: Its kinds are served
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for Crossplane to see the latest spec
- inputPath: testdata/claim-pending.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the claim's CRD; if this lasts, see this object's events
- inputPath: testdata/offered.yaml
  healthStatus:
    status: Healthy
    message: Its kinds are served
