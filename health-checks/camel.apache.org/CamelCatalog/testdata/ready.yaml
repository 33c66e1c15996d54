apiVersion: camel.apache.org/v1
kind: CamelCatalog
metadata:
  name: camel-catalog
status:
  phase: Ready
