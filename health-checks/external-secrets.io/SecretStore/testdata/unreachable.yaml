apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  name: vault
status:
  conditions:
  - type: Ready
    status: "False"
    reason: ValidationFailed
    message: unable to validate store
