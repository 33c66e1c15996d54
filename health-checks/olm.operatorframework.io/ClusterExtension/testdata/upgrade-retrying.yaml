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
    message: the image could not be pulled
  - type: Installed
    status: "True"
    reason: Succeeded
    observedGeneration: 2
