# Adds the sidecar and the health checks to the default instance of OpenShift GitOps, and keeps its other settings.
#
#   oc apply --server-side --field-manager wavesmith -k .
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - argocd.yaml
patches:
  - path: health-checks.yaml
    target: {kind: ArgoCD}
