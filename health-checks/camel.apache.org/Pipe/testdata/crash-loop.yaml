apiVersion: camel.apache.org/v1
kind: Pipe
metadata:
  name: orders
status:
  phase: Error
  conditions:
  - type: Ready
    status: "False"
    reason: Error
    message: back-off restarting the container
