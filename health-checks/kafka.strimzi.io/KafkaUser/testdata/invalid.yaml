apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaUser
metadata:
  name: orders
status:
  conditions:
  - type: NotReady
    status: "True"
    reason: InvalidResourceException
    message: the spec is not valid
