apiVersion: operator.knative.dev/v1beta1
kind: KnativeServing
metadata:
  name: knative
  generation: 2
status:
  observedGeneration: 2
  version: "1.17.0"
  conditions:
  - type: Ready
    status: "True"
