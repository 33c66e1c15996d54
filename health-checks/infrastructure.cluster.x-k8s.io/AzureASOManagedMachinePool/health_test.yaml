tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for its MachinePool and the AKS cluster
- inputPath: testdata/creating.yaml
  healthStatus:
    status: Progressing
    message: Waiting for ManagedClustersAgentPool/shop
- inputPath: testdata/ready.yaml
  healthStatus:
    status: Healthy
    message: The node pool is ready
- inputPath: testdata/paused.yaml
  healthStatus:
    status: Suspended
    message: Reconciliation is paused
