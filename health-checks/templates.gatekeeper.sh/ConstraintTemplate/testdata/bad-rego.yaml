apiVersion: templates.gatekeeper.sh/v1
kind: ConstraintTemplate
metadata:
  name: requiredlabels
  generation: 2
status:
  created: false
  byPod:
  - id: audit
    observedGeneration: 2
    errors:
    - code: ingest_error
      message: var labels is unsafe
