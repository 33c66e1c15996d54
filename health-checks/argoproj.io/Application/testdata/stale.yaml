apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
spec:
  source:
    path: shop
    targetRevision: v2
status:
  health:
    status: Healthy
  sync:
    status: Synced
    comparedTo:
      source:
        path: shop
        targetRevision: v1
  operationState:
    phase: Succeeded
