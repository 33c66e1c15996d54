tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for its Cluster and a System pool
- inputPath: testdata/creating.yaml
  healthStatus:
    status: Progressing
    message: Waiting for ManagedCluster/shop
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: The AKS cluster is ready
- inputPath: testdata/paused.yaml
  healthStatus:
    status: Suspended
    message: Reconciliation is paused
- inputPath: testdata/upgraded.yaml
  healthStatus:
    status: Healthy
    message: The AKS cluster is ready
- inputPath: testdata/upgrading.yaml
  healthStatus:
    status: Progressing
    message: Moving from v1.32.9 to v1.33.5
- inputPath: testdata/minor-version.yaml
  healthStatus:
    status: Healthy
    message: The AKS cluster is ready
- inputPath: testdata/longer-patch.yaml
  healthStatus:
    status: Progressing
    message: Moving from v1.33.10 to v1.33.1
