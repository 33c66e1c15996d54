apiVersion: argoproj.io/v1beta1
kind: ArgoCD
metadata:
  name: argocd
status:
  phase: Available
  conditions:
  - type: Reconciled
    status: "False"
    reason: ErrorOccurred
    message: the object has been modified
