apiVersion: external-secrets.io/v1
kind: ClusterExternalSecret
metadata:
  name: registry
status:
  conditions:
  - type: NotReady
    status: "False"
  - type: Ready
    status: "True"
