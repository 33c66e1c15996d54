apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
  namespace: argocd
status:
  resources:
  - group: argoproj.io
    kind: Application
    namespace: argocd
    name: shop
  health:
    status: Missing
  sync:
    status: OutOfSync
  operationState:
    phase: Running
