apiVersion: camel.apache.org/v1
kind: Pipe
metadata:
  name: orders
  generation: 2
status:
  phase: Ready
  observedGeneration: 1
  conditions:
  - type: Ready
    status: "True"
    reason: DeploymentReady
