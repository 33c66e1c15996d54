apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: shop
status:
  conditions:
  - type: InfrastructureReady
    status: "False"
    reason: NotReady
  deprecated:
    v1beta1:
      conditions:
      - type: Ready
        status: "False"
        severity: Error
        reason: Failed
        message: no quota left
