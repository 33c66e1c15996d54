apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KThreesControlPlane
metadata:
  name: shop
spec:
  replicas: 3
status:
  ready: true
  replicas: 3
  readyReplicas: 2
  updatedReplicas: 3
  conditions:
  - type: Resized
    status: "False"
    severity: Warning
    reason: ScalingUp
  - type: EtcdClusterHealthyCondition
    status: "False"
    severity: Error
    reason: EtcdClusterUnhealthy
    message: a member has an alarm
