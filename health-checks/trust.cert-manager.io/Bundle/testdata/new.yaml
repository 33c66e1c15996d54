apiVersion: trust.cert-manager.io/v1alpha1
kind: Bundle
metadata:
  name: roots
  generation: 2
