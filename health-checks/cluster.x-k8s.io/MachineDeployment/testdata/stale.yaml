apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: shop
  generation: 2
spec:
  replicas: 2
status:
  phase: Running
  replicas: 2
  upToDateReplicas: 2
  availableReplicas: 2
  conditions:
  - type: Available
    status: "True"
  - type: RollingOut
    status: "False"
  - type: Paused
    status: "False"
  observedGeneration: 1
