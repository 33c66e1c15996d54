apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: shop
spec:
  serviceAccountName: installer
status:
  conditions:
  - type: OperatorGroupServiceAccount
    status: "True"
    reason: ServiceAccountNotFound
