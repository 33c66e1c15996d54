apiVersion: resources.azure.com/v1api20200601
kind: ResourceGroup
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
