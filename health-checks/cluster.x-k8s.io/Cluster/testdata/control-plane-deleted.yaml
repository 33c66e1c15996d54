apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: shop
status:
  conditions:
  - type: InfrastructureReady
    status: "True"
  - type: ControlPlaneInitialized
    status: Unknown
    reason: InternalError
  - type: ControlPlaneAvailable
    status: "False"
    reason: ObjectDeleted
    message: KThreesControlPlane has been deleted
