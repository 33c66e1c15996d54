apiVersion: containerservice.azure.com/v1api20240901
kind: ManagedCluster
metadata:
  name: shop
  generation: 1
status:
  conditions:
  - type: Ready
    status: "False"
    severity: Error
    reason: BadRequest
    message: a setting is not supported
    observedGeneration: 1
