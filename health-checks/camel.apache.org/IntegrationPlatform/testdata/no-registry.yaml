apiVersion: camel.apache.org/v1
kind: IntegrationPlatform
metadata:
  name: camel-k
status:
  phase: Error
  conditions:
  - type: Created
    status: "True"
  - type: RegistryAvailable
    status: "False"
    message: registry address not available
