apiVersion: kubevirt.io/v1
kind: KubeVirt
metadata:
  name: kubevirt
status:
  conditions:
  - type: Synchronized
    status: "False"
    reason: ExistingDeployment
