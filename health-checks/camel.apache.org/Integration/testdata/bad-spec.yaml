apiVersion: camel.apache.org/v1
kind: Integration
metadata:
  name: orders
status:
  phase: Error
  conditions:
  - type: Ready
    status: "False"
    reason: InitializationFailed
    message: Kamelet order-source not found
