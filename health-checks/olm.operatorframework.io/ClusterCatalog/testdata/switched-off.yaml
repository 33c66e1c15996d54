apiVersion: olm.operatorframework.io/v1
kind: ClusterCatalog
metadata:
  name: mirror
  generation: 2
status:
  conditions:
  - type: Serving
    status: "False"
    reason: UserSpecifiedUnavailable
    observedGeneration: 2
