tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the Broker's data plane
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: "Accepting events: http://orders.shop.svc"
- inputPath: testdata/stale.yaml
  healthStatus:
    status: Progressing
    message: Waiting for Knative to see the latest spec
- inputPath: testdata/starting.yaml
  healthStatus:
    status: Progressing
    message: "Waiting for the Broker's data plane: EndpointsUnavailable"
