apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaConnect
metadata:
  name: events
status:
  conditions:
  - type: NotReady
    status: "True"
    reason: TimeoutException
    message: a pod was not ready in time
