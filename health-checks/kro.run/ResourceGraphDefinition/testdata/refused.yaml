apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata:
  name: web-app
  generation: 2
status:
  state: Inactive
  conditions:
  - type: Ready
    status: "False"
    reason: InvalidResourceGraph
    observedGeneration: 2
    message: no schema for Bucket
