apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: orders
status:
  phase: Setting up primary
  phaseReason: Creating primary instance orders-1
