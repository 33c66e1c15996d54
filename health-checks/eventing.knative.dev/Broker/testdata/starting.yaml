apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: orders
status:
  conditions:
  - type: Ready
    status: "False"
    reason: EndpointsUnavailable
