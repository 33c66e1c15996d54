apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
kind: ProxmoxCluster
metadata:
  name: shop
status:
  conditions:
  - type: ProxmoxAvailable
    status: "False"
    reason: CredentialsNotFound
    message: the Secret was not found
