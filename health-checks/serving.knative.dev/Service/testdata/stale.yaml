apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: shop
  generation: 2
status:
  observedGeneration: 1
  conditions:
  - type: Ready
    status: "True"
