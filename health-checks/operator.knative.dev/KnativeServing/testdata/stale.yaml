apiVersion: operator.knative.dev/v1beta1
kind: KnativeServing
metadata:
  name: knative
  generation: 2
status:
  observedGeneration: 1
  conditions:
  - type: Ready
    status: "True"
