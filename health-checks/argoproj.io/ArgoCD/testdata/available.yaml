apiVersion: argoproj.io/v1beta1
kind: ArgoCD
metadata:
  name: argocd
status:
  phase: Available
  conditions:
  - type: Reconciled
    status: "True"
    reason: Success
