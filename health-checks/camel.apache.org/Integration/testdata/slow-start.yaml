apiVersion: camel.apache.org/v1
kind: Integration
metadata:
  name: orders
status:
  phase: Error
  conditions:
  - type: Ready
    status: "False"
    reason: RuntimeNotReady
    message: "1/1 pods are not ready"
