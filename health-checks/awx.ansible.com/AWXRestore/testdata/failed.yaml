apiVersion: awx.ansible.com/v1beta1
kind: AWXRestore
metadata:
  name: from-nightly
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
