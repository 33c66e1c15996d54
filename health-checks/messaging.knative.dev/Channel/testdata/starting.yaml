apiVersion: messaging.knative.dev/v1
kind: Channel
metadata:
  name: orders
status:
  conditions:
  - type: Ready
    status: "False"
    reason: EndpointsUnavailable
