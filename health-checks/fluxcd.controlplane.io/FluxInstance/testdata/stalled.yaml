apiVersion: fluxcd.controlplane.io/v1
kind: FluxInstance
metadata:
  name: flux
status:
  conditions:
  - type: Ready
    status: "False"
    reason: BuildFailed
    message: no such version
  - type: Stalled
    status: "True"
    reason: BuildFailed
