apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  name: install-7xk2p
status:
  phase: Failed
  message: the install timed out
