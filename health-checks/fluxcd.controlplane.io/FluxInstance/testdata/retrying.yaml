apiVersion: fluxcd.controlplane.io/v1
kind: FluxInstance
metadata:
  name: flux
status:
  conditions:
  - type: Ready
    status: "False"
    reason: ArtifactFailed
    message: the manifests could not be pulled
