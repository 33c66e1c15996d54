apiVersion: cdi.kubevirt.io/v1beta1
kind: CDI
metadata:
  name: cdi
status:
  phase: Error
  conditions:
  - type: Degraded
    status: "True"
    reason: ConfigError
    message: another CDI resource is active
