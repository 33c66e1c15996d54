apiVersion: containerservice.azure.com/v1api20240901
kind: ManagedCluster
metadata:
  name: shop
