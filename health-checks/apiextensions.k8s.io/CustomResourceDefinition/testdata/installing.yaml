apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
status:
  conditions:
  - type: NamesAccepted
    status: "True"
    reason: NoConflicts
  - type: Established
    status: "False"
    reason: Installing
