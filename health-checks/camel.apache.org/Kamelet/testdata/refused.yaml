apiVersion: camel.apache.org/v1
kind: Kamelet
metadata:
  name: orders
status:
  phase: Error
  conditions:
  - type: Ready
    status: "False"
    reason: InvalidName
    message: the name is reserved
