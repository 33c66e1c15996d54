apiVersion: camel.apache.org/v1
kind: Integration
metadata:
  name: orders
status:
  phase: Waiting For Platform
