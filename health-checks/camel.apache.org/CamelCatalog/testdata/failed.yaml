apiVersion: camel.apache.org/v1
kind: CamelCatalog
metadata:
  name: camel-catalog
status:
  phase: Error
  conditions:
  - type: Ready
    status: "False"
    message: the builder image could not be pushed
