apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
  generation: 2
status:
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
    observedGeneration: 2
