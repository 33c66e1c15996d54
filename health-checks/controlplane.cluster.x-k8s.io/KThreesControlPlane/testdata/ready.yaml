apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KThreesControlPlane
metadata:
  name: shop
spec:
  replicas: 3
status:
  ready: true
  replicas: 3
  readyReplicas: 3
  updatedReplicas: 3
  conditions:
  - type: Ready
    status: "True"
  - type: Resized
    status: "True"
