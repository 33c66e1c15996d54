apiVersion: kubevirt.io/v1
kind: KubeVirt
metadata:
  name: kubevirt
  generation: 2
status:
  observedGeneration: 2
  conditions:
  - type: Available
    status: "True"
  - type: Progressing
    status: "False"
  - type: Degraded
    status: "False"
