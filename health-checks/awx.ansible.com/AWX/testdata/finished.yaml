apiVersion: awx.ansible.com/v1beta1
kind: AWX
metadata:
  name: awx
status:
  version: "24.6.1"
  conditions:
  - type: Running
    status: "True"
    reason: Successful
  - type: Successful
    status: "True"
    reason: Successful
  - type: Failure
    status: "False"
