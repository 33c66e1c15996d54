apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: shop
status:
  conditions:
  - type: BundleUnpackFailed
    status: "True"
    reason: EnsureInstallPlanFailed
    message: the object has been modified
