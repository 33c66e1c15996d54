apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaTopic
metadata:
  name: orders
status:
  conditions:
  - type: Ready
    status: "False"
    reason: NotSupported
    message: partitions cannot be decreased
