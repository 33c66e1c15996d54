apiVersion: kubevirt.io/v1
kind: KubeVirt
metadata:
  name: kubevirt
