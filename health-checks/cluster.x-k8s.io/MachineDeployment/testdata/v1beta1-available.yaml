apiVersion: cluster.x-k8s.io/v1beta1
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
  conditions:
  - type: Available
    status: "True"
  v1beta2:
    conditions:
    - type: RollingOut
      status: "False"
