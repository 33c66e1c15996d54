apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: shop
status:
  observedGeneration: 1
  expectedMachines: 3
  currentHealthy: 2
  conditions:
  - type: RemediationAllowed
    status: "True"
