apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata:
  name: shop
  generation: 2
status:
  conditions:
  - type: Progressing
    status: "True"
    reason: Retrying
    observedGeneration: 2
    message: no bundles found for package shop
  - type: Installed
    status: "False"
    reason: Failed
    observedGeneration: 2
