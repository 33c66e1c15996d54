apiVersion: containerservice.azure.com/v1api20240901
kind: ManagedClustersAgentPool
metadata:
  name: shop
  generation: 1
status:
  conditions:
  - type: Ready
    status: "False"
    severity: Warning
    reason: Throttled
    message: too many requests
    observedGeneration: 1
