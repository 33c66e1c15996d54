apiVersion: camel.apache.org/v1
kind: Kamelet
metadata:
  name: orders
