apiVersion: datasciencecluster.opendatahub.io/v1
kind: DataScienceCluster
metadata:
  name: default-dsc
status:
  phase: Not Ready
  conditions:
  - type: Ready
    status: "False"
    reason: NotReady
    message: kserve is not ready
