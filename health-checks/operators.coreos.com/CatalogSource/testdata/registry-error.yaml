apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  name: mirror
status:
  reason: RegistryServerError
  message: the pod could not be created
