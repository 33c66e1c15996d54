apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: orders
status:
  phase: Switchover in progress
