apiVersion: kubevirt.io/v1
kind: KubeVirt
metadata:
  name: kubevirt
status:
  conditions:
  - type: Available
    status: "False"
  - type: Progressing
    status: "True"
    reason: DeploymentInProgress
  - type: Degraded
    status: "False"
