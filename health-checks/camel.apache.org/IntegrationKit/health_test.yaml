tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the image
- inputPath: testdata/building.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the image: Build Running"
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: "The image is built: registry.example.com/kit-orders"
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Camel K operator to see the latest spec; if this lasts, delete it to build again
- inputPath: testdata/failed.yaml
  healthStatus:
    status: Degraded
    message: "See the Build of the same name: a dependency could not be resolved"
