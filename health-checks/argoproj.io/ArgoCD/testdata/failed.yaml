apiVersion: argoproj.io/v1beta1
kind: ArgoCD
metadata:
  name: argocd
status:
  phase: Failed
  server: Failed
