apiVersion: fluxcd.controlplane.io/v1
kind: FluxInstance
metadata:
  name: flux
