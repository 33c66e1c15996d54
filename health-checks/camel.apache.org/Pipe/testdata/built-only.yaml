apiVersion: camel.apache.org/v1
kind: Pipe
metadata:
  name: orders
  annotations:
    camel.apache.org/dont-run-after-build: "true"
status:
  phase: Build Complete
