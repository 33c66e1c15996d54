apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  name: shop
status:
  observedGeneration: 1
  expectedMachines: 3
  currentHealthy: 3
