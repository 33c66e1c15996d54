tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the operator to write the Secret
- inputPath: testdata/synced.yaml
  healthStatus:
    status: Healthy
    message: The Secret is up to date
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the operator to see the latest spec
- inputPath: testdata/written-once.yaml
  healthStatus:
    status: Healthy
    message: The Secret is up to date
- inputPath: testdata/failed.yaml
  healthStatus:
    status: Degraded
    message: "The Secret could not be written; see this object's events: could not get secret data from provider"
- inputPath: testdata/immutable.yaml
  healthStatus:
    status: Healthy
    message: The Secret is up to date
