apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: shop
  generation: 2
status:
  phase: Running
  conditions:
  - type: Ready
    status: "True"
  observedGeneration: 1
