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
    errors:
    - code: create_error
      message: the ValidatingAdmissionPolicy API is not enabled
  - id: webhook
    observedGeneration: 2
