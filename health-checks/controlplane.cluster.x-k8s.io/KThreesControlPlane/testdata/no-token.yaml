apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KThreesControlPlane
metadata:
  name: shop
spec:
  replicas: 3
status:
  conditions:
  - type: TokenAvailable
    status: "False"
    severity: Warning
    reason: TokenGenerationFailed
    message: the Secret cannot be written
