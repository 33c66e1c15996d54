apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: shop.v1.2.0
status:
  phase: Failed
  reason: ComponentUnhealthy
  message: the deployment is not available
