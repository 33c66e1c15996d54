apiVersion: operator.knative.dev/v1beta1
kind: KnativeServing
metadata:
  name: knative
status:
  conditions:
  - type: Ready
    status: "False"
    reason: Error
  - type: VersionMigrationEligible
    status: "False"
    reason: Error
    message: upgrade one minor version at a time
