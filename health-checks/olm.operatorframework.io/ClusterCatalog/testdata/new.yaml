apiVersion: olm.operatorframework.io/v1
kind: ClusterCatalog
metadata:
  name: mirror
