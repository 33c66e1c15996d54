apiVersion: awx.ansible.com/v1beta1
kind: AWXBackup
metadata:
  name: nightly
status:
  conditions:
  - type: Running
    status: "False"
    reason: Running
  - type: Successful
    status: "False"
  - type: Failure
    status: "True"
    reason: Failed
