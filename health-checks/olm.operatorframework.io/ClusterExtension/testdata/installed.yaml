apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata:
  name: shop
  generation: 2
status:
  install:
    bundle:
      name: shop.v1.2.0
  conditions:
  - type: Progressing
    status: "True"
    reason: Succeeded
    observedGeneration: 2
  - type: Installed
    status: "True"
    reason: Succeeded
    observedGeneration: 2
