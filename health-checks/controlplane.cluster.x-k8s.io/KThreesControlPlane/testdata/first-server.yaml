apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KThreesControlPlane
metadata:
  name: shop
spec:
  replicas: 3
status:
  ready: true
  replicas: 1
  readyReplicas: 1
  updatedReplicas: 1
  conditions:
  - type: Available
    status: "True"
  - type: Ready
    status: "False"
    severity: Warning
    reason: ScalingUp
    message: Scaling up to 3 replicas
