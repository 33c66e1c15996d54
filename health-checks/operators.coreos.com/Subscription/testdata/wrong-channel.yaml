apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: shop
status:
  conditions:
  - type: CatalogSourcesUnhealthy
    status: "False"
    reason: AllCatalogSourcesHealthy
  - type: ResolutionFailed
    status: "True"
    reason: ConstraintsNotSatisfiable
    message: no operators found in channel stabel
