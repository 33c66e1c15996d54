apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
spec:
  source:
    repoURL: https://git.example.com/ignored.git
  sources:
  - repoURL: https://git.example.com/shop.git
    targetRevision: v2
status:
  health:
    status: Healthy
  sync:
    status: Synced
    comparedTo:
      source:
        repoURL: ""
      sources:
      - repoURL: https://git.example.com/shop.git
        targetRevision: v1
