apiVersion: trust.cert-manager.io/v1alpha1
kind: Bundle
metadata:
  name: roots
  generation: 2
status:
  conditions:
  - type: Synced
    status: "False"
    reason: SecretTargetsDisabled
    observedGeneration: 2
