apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
status:
  health:
    status: Missing
  sync:
    status: OutOfSync
