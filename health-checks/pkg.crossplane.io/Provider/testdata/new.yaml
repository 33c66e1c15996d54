apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: example
