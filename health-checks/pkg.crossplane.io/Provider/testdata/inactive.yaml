apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: example
spec:
  revisionActivationPolicy: Manual
status:
  currentRevision: example-5d1c
  conditions:
  - type: Installed
    status: "False"
    reason: InactivePackageRevision
