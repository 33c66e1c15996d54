apiVersion: fluxcd.controlplane.io/v1
kind: FluxInstance
metadata:
  name: flux
  generation: 2
status:
  conditions:
  - type: Ready
    status: "True"
    reason: ReconciliationSucceeded
    observedGeneration: 2
