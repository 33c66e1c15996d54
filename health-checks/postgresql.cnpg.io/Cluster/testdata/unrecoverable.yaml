apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: orders
status:
  phase: Cluster is unrecoverable and needs manual intervention
  phaseReason: no volume is left
