apiVersion: camel.apache.org/v1
kind: Integration
metadata:
  name: orders
status:
  phase: Running
  conditions:
  - type: Ready
    status: "False"
    reason: DeploymentProgressing
    message: "0/1 ready replicas"
