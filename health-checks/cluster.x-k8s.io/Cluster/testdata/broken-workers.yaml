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
    status: "True"
  - type: ControlPlaneAvailable
    status: "True"
  - type: RemoteConnectionProbe
    status: "True"
  - type: WorkersAvailable
    status: "False"
    reason: NotAvailable
  - type: Available
    status: "False"
    reason: NotAvailable
