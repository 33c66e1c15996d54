apiVersion: operator.knative.dev/v1beta1
kind: KnativeEventing
metadata:
  name: knative
