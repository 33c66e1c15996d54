apiVersion: camel.apache.org/v1
kind: Pipe
metadata:
  name: orders
status:
  phase: Ready
  conditions:
  - type: Ready
    status: "False"
    reason: DeploymentProgressing
    message: "0/1 ready replicas"
