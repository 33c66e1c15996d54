apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: shop
status:
  conditions:
  - type: Ready
    status: "False"
    severity: Error
    reason: Failed
    message: no quota left
