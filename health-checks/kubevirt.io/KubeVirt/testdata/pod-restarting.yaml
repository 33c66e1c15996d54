apiVersion: kubevirt.io/v1
kind: KubeVirt
metadata:
  name: kubevirt
status:
  conditions:
  - type: Available
    status: "True"
  - type: Progressing
    status: "False"
  - type: Degraded
    status: "True"
