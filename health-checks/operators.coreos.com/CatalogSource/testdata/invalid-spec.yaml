apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  name: mirror
status:
  reason: SpecInvalidError
  message: set an image or an address
