apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: shop
status:
  phase: Provisioning
  conditions:
  - type: Ready
    status: "False"
    severity: Info
    reason: WaitingForControlPlane
