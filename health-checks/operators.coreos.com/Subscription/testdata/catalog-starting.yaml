apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: shop
status:
  conditions:
  - type: CatalogSourcesUnhealthy
    status: "True"
    reason: UnhealthyCatalogSourceFound
  - type: ResolutionFailed
    status: "True"
    reason: ConstraintsNotSatisfiable
    message: no operators found in package shop
