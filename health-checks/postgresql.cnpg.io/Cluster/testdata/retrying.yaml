apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: orders
status:
  phase: Unable to create required cluster objects
  phaseReason: the object has been modified
