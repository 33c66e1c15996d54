apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  name: shop
status:
  phase: Provisioning
  deprecated:
    v1beta1:
      conditions:
      - type: Ready
        status: "False"
        severity: Info
        reason: WaitingForInfrastructure
        message: waiting for the node pool
