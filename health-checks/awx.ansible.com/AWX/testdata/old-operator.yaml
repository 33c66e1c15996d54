apiVersion: awx.ansible.com/v1beta1
kind: AWX
metadata:
  name: awx
status:
  conditions:
  - type: Running
    status: "True"
    reason: Successful
