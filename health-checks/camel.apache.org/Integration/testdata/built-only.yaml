apiVersion: camel.apache.org/v1
kind: Integration
metadata:
  name: orders
  annotations:
    camel.apache.org/dont-run-after-build: "true"
status:
  phase: Build Complete
