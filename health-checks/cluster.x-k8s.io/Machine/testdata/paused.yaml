apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: shop
  annotations:
    cluster.x-k8s.io/paused: ""
status:
  phase: Running
  conditions:
  - type: Ready
    status: "True"
