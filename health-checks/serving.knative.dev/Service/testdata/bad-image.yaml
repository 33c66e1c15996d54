apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: shop
status:
  conditions:
  - type: Ready
    status: "False"
    reason: RevisionMissing
    message: the image could not be fetched
