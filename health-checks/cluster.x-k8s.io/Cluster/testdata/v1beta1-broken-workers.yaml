apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: shop
status:
  phase: Provisioned
  conditions:
  - type: Ready
    status: "True"
  v1beta2:
    conditions:
    - type: Available
      status: "False"
      reason: NotAvailable
    - type: Paused
      status: "False"
