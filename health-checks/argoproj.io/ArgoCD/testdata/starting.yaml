apiVersion: argoproj.io/v1beta1
kind: ArgoCD
metadata:
  name: argocd
status:
  phase: Pending
  applicationController: Running
  redis: Running
  repo: Pending
  server: Pending
