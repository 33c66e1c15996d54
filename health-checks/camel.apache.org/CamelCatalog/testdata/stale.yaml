apiVersion: camel.apache.org/v1
kind: CamelCatalog
metadata:
  name: camel-catalog
  generation: 2
status:
  phase: Ready
  observedGeneration: 1
