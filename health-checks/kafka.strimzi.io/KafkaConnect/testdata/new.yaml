apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnect
metadata:
  name: events
