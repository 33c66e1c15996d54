apiVersion: camel.apache.org/v1
kind: Pipe
metadata:
  name: orders
  generation: 2
status:
  phase: Ready
  observedGeneration: 2
  conditions:
  - type: Ready
    status: "True"
    reason: DeploymentReady
    message: "1/1 ready replicas"
