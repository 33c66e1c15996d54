apiVersion: hco.kubevirt.io/v1beta1
kind: HyperConverged
metadata:
  name: kubevirt-hyperconverged
status:
  conditions:
  - type: Available
    status: "False"
  - type: Progressing
    status: "True"
    reason: DeploymentInProgress
  - type: Degraded
    status: "False"
