apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KThreesControlPlane
metadata:
  name: shop
spec:
  replicas: 3
status:
  ready: true
  replicas: 4
  readyReplicas: 3
  updatedReplicas: 2
  conditions:
  - type: Ready
    status: "False"
    severity: Warning
    reason: RollingUpdateInProgress
    message: Rolling 2 replicas
  - type: EtcdClusterHealthyCondition
    status: "False"
    severity: Error
    reason: EtcdClusterUnhealthy
    message: a member has an alarm
