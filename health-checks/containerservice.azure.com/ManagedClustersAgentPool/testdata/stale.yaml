apiVersion: containerservice.azure.com/v1api20240901
kind: ManagedClustersAgentPool
metadata:
  name: shop
  generation: 2
status:
  conditions:
  - type: Ready
    status: "False"
    severity: Error
    reason: BadRequest
    observedGeneration: 1
