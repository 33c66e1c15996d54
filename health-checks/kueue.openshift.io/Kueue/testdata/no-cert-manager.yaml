apiVersion: kueue.openshift.io/v1
kind: Kueue
metadata:
  name: cluster
status:
  conditions:
  - type: Degraded
    status: "True"
    message: cert-manager is not installed
