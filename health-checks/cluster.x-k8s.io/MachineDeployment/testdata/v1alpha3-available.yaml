apiVersion: cluster.x-k8s.io/v1alpha3
kind: MachineDeployment
metadata:
  name: shop
spec:
  replicas: 2
status:
  phase: Running
  replicas: 2
  updatedReplicas: 2
  availableReplicas: 2
