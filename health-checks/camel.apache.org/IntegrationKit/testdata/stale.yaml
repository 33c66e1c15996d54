apiVersion: camel.apache.org/v1
kind: IntegrationKit
metadata:
  name: kit-orders
  generation: 2
status:
  phase: Ready
  observedGeneration: 1
