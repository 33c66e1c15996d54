apiVersion: external-secrets.io/v1
kind: ClusterExternalSecret
metadata:
  name: registry
status:
  failedNamespaces:
  - namespace: shop
    reason: an ExternalSecret of that name exists
  conditions:
  - type: Ready
    status: "False"
