apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: database
  generation: 2
spec:
  target:
    immutable: true
status:
  syncedResourceVersion: "1-9f86d081"
  conditions:
  - type: Ready
    status: "True"
    reason: SecretSynced
