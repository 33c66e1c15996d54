apiVersion: messaging.knative.dev/v1
kind: Channel
metadata:
  name: orders
  generation: 2
status:
  observedGeneration: 1
  conditions:
  - type: Ready
    status: "True"
