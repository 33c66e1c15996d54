apiVersion: camel.apache.org/v1
kind: Build
metadata:
  name: kit-orders
status:
  phase: Failed
  error: the Maven mirror timed out
