apiVersion: cluster.x-k8s.io/v1alpha3
kind: Cluster
metadata:
  name: shop
status:
  phase: Provisioned
  conditions:
  - type: Ready
    status: "True"
