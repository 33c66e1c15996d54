apiVersion: camel.apache.org/v1alpha1
kind: KameletBinding
metadata:
  name: orders
status:
  phase: Creating
  conditions:
  - type: Ready
    status: "False"
