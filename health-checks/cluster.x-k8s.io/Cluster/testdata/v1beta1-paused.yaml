apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: shop
status:
  conditions:
  - type: Ready
    status: "True"
  v1beta2:
    conditions:
    - type: Paused
      status: "True"
