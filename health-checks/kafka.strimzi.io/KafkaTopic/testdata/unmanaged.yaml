apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaTopic
metadata:
  name: orders
status:
  conditions:
  - type: Unmanaged
    status: "True"
