apiVersion: camel.apache.org/v1alpha1
kind: KameletBinding
metadata:
  name: orders
status:
  phase: Error
  conditions:
  - type: Ready
    status: "False"
    reason: RuntimeNotReady
    message: "1/1 pods are not ready"
