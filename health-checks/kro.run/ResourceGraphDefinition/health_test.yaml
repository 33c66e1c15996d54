tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for kro to serve its kind
- inputPath: testdata/active.yaml
  healthStatus:
    status: Healthy
    message: Its kind is served
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for kro to see the latest spec
- inputPath: testdata/refused.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for kro to serve its kind: no schema for Bucket"
- inputPath: testdata/upgraded.yaml
  healthStatus:
    status: Healthy
    message: Its kind is served
