apiVersion: camel.apache.org/v1alpha1
kind: KameletBinding
metadata:
  name: orders
status:
  phase: Ready
  conditions:
  - type: Ready
    status: "False"
    reason: DeploymentProgressing
    message: "0/1 ready replicas"
