apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
spec:
  syncPolicy:
    automated: {}
status:
  health:
    status: Healthy
  sync:
    status: OutOfSync
