apiVersion: multicluster.openshift.io/v1
kind: MultiClusterEngine
metadata:
  name: multiclusterengine
status:
  phase: Available
  currentVersion: "2.8.0"
