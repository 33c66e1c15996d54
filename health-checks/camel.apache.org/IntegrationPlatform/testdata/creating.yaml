apiVersion: camel.apache.org/v1
kind: IntegrationPlatform
metadata:
  name: camel-k
status:
  phase: Creating
