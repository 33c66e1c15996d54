apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: shop
status:
  conditions:
  - type: CatalogSourcesUnhealthy
    status: "True"
    reason: UnhealthyCatalogSourceFound
    message: the catalog olm/shops is missing
