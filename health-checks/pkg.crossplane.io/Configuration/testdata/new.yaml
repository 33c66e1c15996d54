apiVersion: pkg.crossplane.io/v1
kind: Configuration
metadata:
  name: example
