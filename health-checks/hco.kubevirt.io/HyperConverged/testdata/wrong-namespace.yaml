apiVersion: hco.kubevirt.io/v1beta1
kind: HyperConverged
metadata:
  name: kubevirt-hyperconverged
status:
  conditions:
  - type: ReconcileComplete
    status: "False"
    reason: InvalidRequest
    message: the operator watches another namespace
