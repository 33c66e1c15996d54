apiVersion: awx.ansible.com/v1beta1
kind: AWXBackup
metadata:
  name: nightly
status:
  conditions:
  - type: Running
    status: "True"
    reason: Running
