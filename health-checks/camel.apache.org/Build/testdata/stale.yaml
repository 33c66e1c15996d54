apiVersion: camel.apache.org/v1
kind: Build
metadata:
  name: kit-orders
  generation: 2
status:
  phase: Succeeded
  observedGeneration: 1
