apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  name: vault
status:
  conditions:
  - type: Ready
    status: "True"
    reason: Valid
