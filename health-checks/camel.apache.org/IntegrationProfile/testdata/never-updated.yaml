apiVersion: camel.apache.org/v1
kind: IntegrationProfile
metadata:
  name: orders
  generation: 2
status:
  phase: Ready
  observedGeneration: 1
