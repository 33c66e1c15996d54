apiVersion: external-secrets.io/v1
kind: ClusterExternalSecret
metadata:
  name: registry
status:
  conditions:
  - type: Ready
    status: "True"
