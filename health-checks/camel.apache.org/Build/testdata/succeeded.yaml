apiVersion: camel.apache.org/v1
kind: Build
metadata:
  name: kit-orders
status:
  phase: Succeeded
  image: registry.example.com/kit-orders
