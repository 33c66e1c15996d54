apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnect
metadata:
  name: events
status:
  conditions:
  - type: NotReady
    status: "True"
    reason: InvalidResourceException
    message: the spec is not valid
