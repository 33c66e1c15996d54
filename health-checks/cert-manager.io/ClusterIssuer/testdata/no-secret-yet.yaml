apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: internal
status:
  conditions:
  - type: Ready
    status: "False"
    reason: ErrGetKeyPair
    message: secret "root-ca" not found
