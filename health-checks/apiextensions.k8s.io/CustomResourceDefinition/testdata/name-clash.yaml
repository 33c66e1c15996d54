apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
status:
  conditions:
  - type: NamesAccepted
    status: "False"
    reason: KindConflict
    message: "\"Widget\" is already in use"
  - type: Established
    status: "False"
    reason: NotAccepted
