apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: shop
status:
  conditions:
  - type: BundleUnpackFailed
    status: "True"
    reason: BundleUnpackFailed
    message: the unpack job timed out
