apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
kind: ProxmoxCluster
metadata:
  name: shop
status:
  initialization:
    provisioned: true
  conditions:
  - type: ProxmoxAvailable
    status: "False"
    reason: ProxmoxUnreachable
