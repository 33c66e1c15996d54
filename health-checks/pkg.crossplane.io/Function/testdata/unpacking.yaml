apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: example
status:
  conditions:
  - type: Installed
    status: "False"
    reason: UnpackingPackage
