# The CloudNativePG operator is already on the cluster. It makes the Secret shop-db-app from this.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: shop-db
spec:
  instances: 2
  storage:
    size: 10Gi
