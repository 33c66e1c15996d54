apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata:
  name: xdatabases.example.com
spec:
  claimNames:
    kind: Database
status:
  conditions:
  - type: Established
    status: "True"
    reason: WatchingCompositeResource
