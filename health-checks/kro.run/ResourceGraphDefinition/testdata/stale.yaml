apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata:
  name: web-app
  generation: 2
status:
  state: Active
  conditions:
  - type: Ready
    status: "True"
    observedGeneration: 1
