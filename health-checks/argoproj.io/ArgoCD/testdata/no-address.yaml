apiVersion: argoproj.io/v1beta1
kind: ArgoCD
metadata:
  name: argocd
spec:
  redis:
    remote: redis.example.com:6379
  server:
    ingress:
      enabled: true
status:
  phase: Pending
  applicationController: Running
  redis: Unknown
  repo: Running
  server: Running
