apiVersion: camel.apache.org/v1
kind: Build
metadata:
  name: kit-orders
status:
  phase: Error
  error: the Maven mirror timed out
