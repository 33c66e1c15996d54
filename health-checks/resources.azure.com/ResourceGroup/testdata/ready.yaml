apiVersion: resources.azure.com/v1api20200601
kind: ResourceGroup
metadata:
  name: shop
  generation: 1
status:
  conditions:
  - type: Ready
    status: "True"
    reason: Succeeded
    observedGeneration: 1
