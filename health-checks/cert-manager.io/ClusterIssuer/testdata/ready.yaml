apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: internal
  generation: 2
status:
  conditions:
  - type: Ready
    status: "True"
    reason: KeyPairVerified
    observedGeneration: 2
