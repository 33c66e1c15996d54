apiVersion: camel.apache.org/v1
kind: CamelCatalog
metadata:
  name: camel-catalog
spec:
  runtime:
    version: "1.17.0"
