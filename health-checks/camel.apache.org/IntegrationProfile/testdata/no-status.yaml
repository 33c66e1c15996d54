apiVersion: camel.apache.org/v1
kind: IntegrationProfile
metadata:
  name: orders
