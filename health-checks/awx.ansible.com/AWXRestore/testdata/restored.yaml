apiVersion: awx.ansible.com/v1beta1
kind: AWXRestore
metadata:
  name: from-nightly
status:
  restoreComplete: true
  conditions:
  - type: Running
    status: "True"
    reason: Running
  - type: Successful
    status: "False"
    reason: Successful
  - type: Failure
    status: "False"
