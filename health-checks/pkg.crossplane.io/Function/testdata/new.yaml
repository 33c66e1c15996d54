apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: example
