apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
kind: ProxmoxCluster
metadata:
  name: shop
  annotations:
    cluster.x-k8s.io/paused: ""
status:
  initialization:
    provisioned: true
  conditions:
  - type: Ready
    status: "True"
    observedGeneration: 1
  - type: ProxmoxAvailable
    status: "True"
