apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata:
  name: shop
  generation: 2
status:
  conditions:
  - type: Progressing
    status: "True"
    reason: Succeeded
    observedGeneration: 1
  - type: Installed
    status: "True"
    reason: Succeeded
    observedGeneration: 1
