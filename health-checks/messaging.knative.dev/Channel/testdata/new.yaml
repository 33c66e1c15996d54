apiVersion: messaging.knative.dev/v1
kind: Channel
metadata:
  name: orders
