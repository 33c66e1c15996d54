apiVersion: camel.apache.org/v1
kind: Pipe
metadata:
  name: orders
status:
  phase: Creating
  conditions:
  - type: Ready
    status: "False"
