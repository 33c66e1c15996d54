apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: example
status:
  conditions:
  - type: Installed
    status: "True"
    reason: ActivePackageRevision
  - type: Healthy
    status: "False"
    reason: UnhealthyPackageRevision
    message: a dependency is missing
