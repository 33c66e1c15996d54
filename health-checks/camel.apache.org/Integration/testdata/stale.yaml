apiVersion: camel.apache.org/v1
kind: Integration
metadata:
  name: orders
  generation: 2
status:
  phase: Running
  observedGeneration: 1
  conditions:
  - type: Ready
    status: "True"
    reason: DeploymentReady
