apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: orders
  annotations:
    cnpg.io/hibernation: "on"
status:
  phase: Waiting for the instances to become active
