apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: shop
status:
  conditions:
  - type: MultipleOperatorGroup
    status: "True"
    reason: MultipleOperatorGroupsFound
