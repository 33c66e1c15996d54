apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: shop
status:
  state: AtLatestKnown
  currentCSV: shop.v1.3.0
  installedCSV: shop.v1.2.0
