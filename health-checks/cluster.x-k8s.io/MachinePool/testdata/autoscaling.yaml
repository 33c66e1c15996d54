apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  name: shop
status:
  phase: Scaling
