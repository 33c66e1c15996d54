apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: example
status:
  conditions:
  - type: Installed
    status: "False"
    reason: UnpackingPackage
