apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaTopic
metadata:
  name: orders
  generation: 2
status:
  observedGeneration: 1
  conditions:
  - type: Ready
    status: "True"
