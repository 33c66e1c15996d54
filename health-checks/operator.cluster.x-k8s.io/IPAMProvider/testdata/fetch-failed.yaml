apiVersion: operator.cluster.x-k8s.io/v1alpha2
kind: IPAMProvider
metadata:
  name: example
status:
  conditions:
  - type: PreflightCheckPassed
    status: "True"
  - type: ProviderInstalled
    status: "False"
    reason: ComponentsFetchError
    message: the release could not be fetched
