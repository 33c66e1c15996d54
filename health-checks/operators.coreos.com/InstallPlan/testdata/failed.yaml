apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  name: install-7xk2p
status:
  phase: Failed
  conditions:
  - type: Installed
    status: "False"
    reason: InstallComponentFailed
    message: a CRD would lose a stored version
