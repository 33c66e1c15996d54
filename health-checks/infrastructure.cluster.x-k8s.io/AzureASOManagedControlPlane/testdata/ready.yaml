apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureASOManagedControlPlane
metadata:
  name: shop
status:
  ready: true
  resources:
  - ready: true
    resource:
      group: containerservice.azure.com
      version: v1api20240901
      kind: ManagedCluster
      name: shop
