apiVersion: camel.apache.org/v1
kind: IntegrationKit
metadata:
  name: kit-orders
status:
  phase: Ready
  image: registry.example.com/kit-orders
