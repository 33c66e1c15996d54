apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: shop
