apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureASOManagedCluster
metadata:
  name: shop
status:
  ready: true
  resources:
  - ready: true
    resource:
      group: resources.azure.com
      version: v1api20200601
      kind: ResourceGroup
      name: shop
