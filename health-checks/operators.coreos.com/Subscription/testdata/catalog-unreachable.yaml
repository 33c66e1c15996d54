apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: shop
status:
  conditions:
  - type: ResolutionFailed
    status: "True"
    reason: ErrorPreventedResolution
    message: connection refused
