apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
status:
  conditions:
  - type: Ready
    status: "False"
    reason: DoesNotExist
  - type: Issuing
    status: "True"
    reason: DoesNotExist
    message: the Secret does not exist
