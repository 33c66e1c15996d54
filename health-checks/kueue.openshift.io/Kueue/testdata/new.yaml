apiVersion: kueue.openshift.io/v1
kind: Kueue
metadata:
  name: cluster
