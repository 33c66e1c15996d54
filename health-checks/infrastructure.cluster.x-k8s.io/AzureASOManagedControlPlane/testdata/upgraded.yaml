apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureASOManagedControlPlane
metadata:
  name: shop
spec:
  version: v1.33.5
status:
  ready: true
  version: v1.33.5
