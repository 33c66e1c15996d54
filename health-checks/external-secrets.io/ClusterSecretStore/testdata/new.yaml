apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata:
  name: vault
