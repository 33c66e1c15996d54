apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaUser
metadata:
  name: orders
  generation: 2
status:
  observedGeneration: 2
  conditions:
  - type: Ready
    status: "True"
