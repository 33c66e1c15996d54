apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: example
  generation: 2
status:
  conditions:
  - type: Installed
    status: "True"
    reason: ActivePackageRevision
    observedGeneration: 1
  - type: Healthy
    status: "True"
    reason: HealthyPackageRevision
    observedGeneration: 1
