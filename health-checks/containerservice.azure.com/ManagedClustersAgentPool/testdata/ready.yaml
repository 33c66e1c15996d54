apiVersion: containerservice.azure.com/v1api20240901
kind: ManagedClustersAgentPool
metadata:
  name: shop
  generation: 1
status:
  conditions:
  - type: Ready
    status: "True"
    reason: Succeeded
    observedGeneration: 1
