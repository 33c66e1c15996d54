apiVersion: kueue.openshift.io/v1
kind: Kueue
metadata:
  name: cluster
status:
  conditions:
  - type: Available
    status: "True"
  - type: Degraded
    status: "False"
