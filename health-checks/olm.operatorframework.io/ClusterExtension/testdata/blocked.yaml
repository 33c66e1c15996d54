apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata:
  name: shop
  generation: 2
status:
  conditions:
  - type: Progressing
    status: "False"
    reason: Blocked
    observedGeneration: 2
    message: the bundle does not support AllNamespaces
