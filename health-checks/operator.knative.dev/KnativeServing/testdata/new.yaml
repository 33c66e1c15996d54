apiVersion: operator.knative.dev/v1beta1
kind: KnativeServing
metadata:
  name: knative
