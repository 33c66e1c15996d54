apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
status:
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
  - type: Issuing
    status: "True"
    reason: Renewing
