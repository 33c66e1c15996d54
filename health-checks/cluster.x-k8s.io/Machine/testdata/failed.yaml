apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: shop
status:
  phase: Provisioning
  deprecated:
    v1beta1:
      failureMessage: no such image
