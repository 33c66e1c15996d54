apiVersion: camel.apache.org/v1
kind: Pipe
metadata:
  name: orders
