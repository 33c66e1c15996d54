apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata:
  name: web-app
  generation: 2
status:
  state: Active
  conditions:
  - type: ResourceGraphAccepted
    status: "False"
    observedGeneration: 1
    message: no schema for Bucket
  - type: Ready
    status: "True"
    observedGeneration: 2
