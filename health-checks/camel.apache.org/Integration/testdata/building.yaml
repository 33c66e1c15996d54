apiVersion: camel.apache.org/v1
kind: Integration
metadata:
  name: orders
status:
  phase: Building Kit
  conditions:
  - type: IntegrationKitAvailable
    status: "False"
