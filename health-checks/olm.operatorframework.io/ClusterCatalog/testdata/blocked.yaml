apiVersion: olm.operatorframework.io/v1
kind: ClusterCatalog
metadata:
  name: mirror
  generation: 2
status:
  conditions:
  - type: Progressing
    status: "False"
    reason: Blocked
    observedGeneration: 2
    message: the image reference is not valid
