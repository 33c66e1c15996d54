# Apply this by hand, with your own repoURL. No component names it, so it is not part of the render.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: homelab
  namespace: argocd
  finalizers:
    # In the foreground, Kubernetes would delete the parts of a cluster all at once, behind Cluster API's back.
    - resources-finalizer.argocd.argoproj.io/background
spec:
  project: default
  source:
    repoURL: https://git.example.com/platform/gitops.git
    targetRevision: HEAD
    path: examples/k3s-proxmox
    plugin:
      name: wavesmith
  destination:
    server: https://kubernetes.default.svc
    namespace: clusters
  syncPolicy:
    automated:
      prune: true
    syncOptions:
      - PrunePropagationPolicy=background
      # Fails the sync if another Application already has a cluster of this name.
      - FailOnSharedResource=true
