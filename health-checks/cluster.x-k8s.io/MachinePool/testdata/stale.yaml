apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  name: shop
  generation: 2
status:
  phase: Running
  conditions:
  - type: Paused
    status: "False"
  observedGeneration: 1
