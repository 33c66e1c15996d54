tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the build
- inputPath: testdata/running.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the build: Running"
- inputPath: testdata/succeeded.yaml
  healthStatus:
    status: Healthy
    message: "The image is built: registry.example.com/kit-orders"
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Camel K operator to see the latest spec; if this lasts, delete it to build again
- inputPath: testdata/retrying.yaml
  healthStatus:
    status: Progressing
    message: "An attempt failed, and the operator will retry: the Maven mirror timed out"
- inputPath: testdata/given-up.yaml
  healthStatus:
    status: Degraded
    message: "The build has ended without an image; see the builder's log: the Maven mirror timed out"
- inputPath: testdata/interrupted.yaml
  healthStatus:
    status: Degraded
    message: The build has ended without an image; see the builder's log
