apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: orders
  annotations:
    cnpg.io/hibernation: "on"
status:
  conditions:
  - type: cnpg.io/hibernation
    status: "True"
    reason: Hibernated
