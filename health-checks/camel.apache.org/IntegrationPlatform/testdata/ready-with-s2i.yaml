apiVersion: camel.apache.org/v1
kind: IntegrationPlatform
metadata:
  name: camel-k
status:
  phase: Ready
  conditions:
  - type: RegistryAvailable
    status: "False"
    reason: IntegrationPlatformRegistryAvailable
    message: registry not needed
