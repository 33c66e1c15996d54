# Argo CD from its own manifests, with the sidecar and the health checks.
#
#   kubectl apply --server-side --force-conflicts -k .
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: argocd
resources:
  - https://raw.githubusercontent.com/argoproj/argo-cd/v3.4.3/manifests/install.yaml
patches:
  - path: sidecar.yaml
  - path: health-checks.yaml
    target: {kind: ConfigMap, name: argocd-cm}
