apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: shop
status:
  namespaces:
  - shop
