apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
  generation: 2
status:
  conditions:
  - type: Ready
    status: "False"
    reason: DoesNotExist
    observedGeneration: 2
  - type: Issuing
    status: "False"
    reason: Failed
    observedGeneration: 1
