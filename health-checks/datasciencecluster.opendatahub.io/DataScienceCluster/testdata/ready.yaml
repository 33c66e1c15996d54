apiVersion: datasciencecluster.opendatahub.io/v1
kind: DataScienceCluster
metadata:
  name: default-dsc
  generation: 2
status:
  phase: Ready
  observedGeneration: 2
