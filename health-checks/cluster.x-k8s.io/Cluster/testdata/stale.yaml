apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: shop
  generation: 2
status:
  phase: Provisioned
  conditions:
  - type: InfrastructureReady
    status: "True"
  - type: ControlPlaneInitialized
    status: "True"
  - type: ControlPlaneAvailable
    status: "True"
  - type: RemoteConnectionProbe
    status: "True"
  - type: Paused
    status: "False"
  - type: Available
    status: "True"
  observedGeneration: 1
