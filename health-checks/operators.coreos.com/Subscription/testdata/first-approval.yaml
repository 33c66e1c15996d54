apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: shop
status:
  state: UpgradePending
  installPlanRef:
    name: install-7xk2p
  conditions:
  - type: InstallPlanPending
    status: "True"
    reason: RequiresApproval
