apiVersion: operator.cluster.x-k8s.io/v1alpha2
kind: CoreProvider
metadata:
  name: example
  generation: 2
status:
  observedGeneration: 1
  conditions:
  - type: Ready
    status: "True"
