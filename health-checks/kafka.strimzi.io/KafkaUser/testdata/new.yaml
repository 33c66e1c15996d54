apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaUser
metadata:
  name: orders
