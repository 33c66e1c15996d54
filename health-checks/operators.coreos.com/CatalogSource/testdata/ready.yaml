apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  name: mirror
status:
  connectionState:
    lastObservedState: READY
