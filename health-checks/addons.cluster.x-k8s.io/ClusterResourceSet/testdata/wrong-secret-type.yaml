apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  name: shop
status:
  observedGeneration: 1
  conditions:
  - type: ResourcesApplied
    status: "False"
    reason: WrongSecretType
