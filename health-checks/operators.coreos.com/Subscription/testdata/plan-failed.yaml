apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: shop
status:
  conditions:
  - type: InstallPlanFailed
    status: "True"
    reason: InstallComponentFailed
    message: a CRD would lose a stored version
