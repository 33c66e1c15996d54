apiVersion: operator.cluster.x-k8s.io/v1alpha2
kind: AddonProvider
metadata:
  name: example
  generation: 2
status:
  observedGeneration: 2
  installedVersion: v1.2.0
  conditions:
  - type: PreflightCheckPassed
    status: "True"
  - type: Ready
    status: "True"
