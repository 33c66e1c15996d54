apiVersion: cluster.x-k8s.io/v1beta1
kind: MachinePool
metadata:
  name: shop
status:
  phase: Running
  conditions:
  - type: Ready
    status: "True"
  v1beta2:
    conditions:
    - type: Paused
      status: "False"
