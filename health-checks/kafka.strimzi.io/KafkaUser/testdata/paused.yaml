apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaUser
metadata:
  name: orders
status:
  conditions:
  - type: ReconciliationPaused
    status: "True"
