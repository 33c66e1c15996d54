apiVersion: camel.apache.org/v1
kind: Integration
metadata:
  name: orders
