apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnect
metadata:
  name: events
status:
  conditions:
  - type: ReconciliationPaused
    status: "True"
