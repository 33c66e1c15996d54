apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
kind: ProxmoxMachine
metadata:
  name: shop
  annotations:
    cluster.x-k8s.io/paused: ""
status:
  conditions:
  - type: VirtualMachineProvisioned
    status: "True"
