apiVersion: camel.apache.org/v1
kind: Build
metadata:
  name: kit-orders
