apiVersion: camel.apache.org/v1alpha1
kind: KameletBinding
metadata:
  name: orders
  annotations:
    camel.apache.org/dont-run-after-build: "true"
status:
  phase: Build Complete
