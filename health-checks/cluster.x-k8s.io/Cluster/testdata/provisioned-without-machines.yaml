apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: shop
status:
  phase: Provisioned
  conditions:
  - type: InfrastructureReady
    status: "True"
  - type: ControlPlaneInitialized
    status: "False"
    reason: NotInitialized
    message: Control plane not yet initialized
  deprecated:
    v1beta1:
      conditions:
      - type: Ready
        status: "False"
        severity: Warning
        reason: ScalingUp
