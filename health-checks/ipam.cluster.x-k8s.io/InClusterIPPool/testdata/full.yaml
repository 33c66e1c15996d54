apiVersion: ipam.cluster.x-k8s.io/v1alpha2
kind: InClusterIPPool
metadata:
  name: shop
status:
  ipAddresses:
    total: 4
    used: 4
    free: 0
    outOfRange: 0
