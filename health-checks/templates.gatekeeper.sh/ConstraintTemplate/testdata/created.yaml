apiVersion: templates.gatekeeper.sh/v1
kind: ConstraintTemplate
metadata:
  name: requiredlabels
  generation: 2
status:
  created: true
  byPod:
  - id: audit
    observedGeneration: 2
