apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSet
metadata:
  name: shop
status:
  observedGeneration: 1
  conditions:
  - type: ResourcesApplied
    status: "False"
    severity: Error
    reason: RemoteClusterClientFailed
    message: connection refused
