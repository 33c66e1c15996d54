apiVersion: camel.apache.org/v1
kind: IntegrationPlatform
metadata:
  name: camel-k
  generation: 2
status:
  phase: Ready
  observedGeneration: 1
