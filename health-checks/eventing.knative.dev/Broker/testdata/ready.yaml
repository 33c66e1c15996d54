apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: orders
  generation: 2
status:
  observedGeneration: 2
  address:
    url: http://orders.shop.svc
  conditions:
  - type: Ready
    status: "True"
