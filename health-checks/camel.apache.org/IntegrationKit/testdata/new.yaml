apiVersion: camel.apache.org/v1
kind: IntegrationKit
metadata:
  name: kit-orders
