apiVersion: cdi.kubevirt.io/v1beta1
kind: CDI
metadata:
  name: cdi
status:
  conditions:
  - type: Available
    status: "False"
  - type: Progressing
    status: "True"
    reason: DeploymentInProgress
  - type: Degraded
    status: "False"
