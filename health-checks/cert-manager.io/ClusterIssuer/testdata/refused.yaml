apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: internal
status:
  conditions:
  - type: Ready
    status: "False"
    reason: ErrRegisterACMEAccount
    message: the email address is not valid
