apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: shop
status:
  conditions:
  - type: Ready
    status: Unknown
    reason: RevisionMissing
