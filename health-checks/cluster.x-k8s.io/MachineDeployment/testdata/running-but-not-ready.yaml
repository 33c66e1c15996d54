apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: shop
spec:
  replicas: 2
status:
  phase: Running
  replicas: 2
  upToDateReplicas: 2
  availableReplicas: 0
  conditions:
  - type: Available
    status: "False"
  - type: MachinesReady
    status: "False"
    reason: NotReady
    message: unable to clone the VM template
  - type: ScalingUp
    status: "False"
    reason: NotScalingUp
    message: ""
