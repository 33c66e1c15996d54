apiVersion: olm.operatorframework.io/v1
kind: ClusterCatalog
metadata:
  name: mirror
  generation: 2
status:
  conditions:
  - type: Progressing
    status: "True"
    reason: Retrying
    observedGeneration: 2
    message: the image could not be pulled
