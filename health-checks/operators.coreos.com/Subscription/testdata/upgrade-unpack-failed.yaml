apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: shop
status:
  state: AtLatestKnown
  currentCSV: shop.v1.2.0
  installedCSV: shop.v1.2.0
  conditions:
  - type: BundleUnpacking
    status: "True"
    reason: UnpackingInProgress
  - type: BundleUnpackFailed
    status: "True"
    reason: BundleUnpackFailed
    message: the unpack job timed out
