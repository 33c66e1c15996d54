apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: orders
  generation: 2
status:
  observedGeneration: 1
  conditions:
  - type: Ready
    status: "True"
