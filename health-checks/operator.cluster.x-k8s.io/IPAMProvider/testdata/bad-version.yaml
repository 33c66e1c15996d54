apiVersion: operator.cluster.x-k8s.io/v1alpha2
kind: IPAMProvider
metadata:
  name: example
status:
  conditions:
  - type: PreflightCheckPassed
    status: "False"
    reason: IncorrectVersionFormat
    message: the version is not semantic
