apiVersion: camel.apache.org/v1
kind: Kamelet
metadata:
  name: orders
  generation: 2
status:
  phase: Ready
  observedGeneration: 1
