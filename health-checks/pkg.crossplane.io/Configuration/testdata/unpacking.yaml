apiVersion: pkg.crossplane.io/v1
kind: Configuration
metadata:
  name: example
status:
  conditions:
  - type: Installed
    status: "False"
    reason: UnpackingPackage
