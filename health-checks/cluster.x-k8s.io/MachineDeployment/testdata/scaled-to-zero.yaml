apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: shop
spec:
  replicas: 0
status:
  phase: Running
  conditions:
  - type: Available
    status: "True"
