apiVersion: operator.knative.dev/v1beta1
kind: KnativeServing
metadata:
  name: knative
status:
  conditions:
  - type: DeploymentsAvailable
    status: "False"
    reason: NotReady
  - type: Ready
    status: "False"
    reason: NotReady
    message: "waiting on deployments: webhook"
