apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: shop
  generation: 2
status:
  observedGeneration: 2
  url: https://shop.example.com
  conditions:
  - type: Ready
    status: "True"
