apiVersion: olm.operatorframework.io/v1
kind: ClusterCatalog
metadata:
  name: mirror
  generation: 2
status:
  conditions:
  - type: Progressing
    status: "True"
    reason: Succeeded
    observedGeneration: 1
  - type: Serving
    status: "True"
    reason: Available
    observedGeneration: 1
