apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: shop
status:
  phase: Provisioned
  conditions:
  - type: Ready
    status: "False"
    severity: Warning
    reason: ScalingUp
    message: 1 of 3 replicas
