# Apply this by hand, with your own repoURL. No component names it, so it is not part of the render.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: camel-k
  namespace: openshift-gitops
  finalizers:
    - resources-finalizer.argocd.argoproj.io
spec:
  project: default
  source:
    repoURL: https://git.example.com/platform/gitops.git
    targetRevision: HEAD
    path: examples/camel-k
    plugin:
      name: wavesmith
  destination:
    server: https://kubernetes.default.svc
    namespace: integrations
  syncPolicy:
    automated:
      prune: true
    # OLM reports a Subscription as installed a little before the operator's CRDs are served.
    retry:
      limit: 5
      backoff:
        duration: 15s
        factor: 2
        maxDuration: 3m
