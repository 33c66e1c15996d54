apiVersion: camel.apache.org/v1
kind: IntegrationKit
metadata:
  name: kit-orders
status:
  phase: Error
  failure:
    reason: a dependency could not be resolved
