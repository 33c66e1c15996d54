apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: shop
spec:
  replicas: 2
status:
  phase: Failed
