apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: shop.v1.2.0
status:
  phase: Pending
  reason: RequirementsNotMet
  message: a required CRD is missing
