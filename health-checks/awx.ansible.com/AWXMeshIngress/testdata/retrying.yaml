apiVersion: awx.ansible.com/v1alpha1
kind: AWXMeshIngress
metadata:
  name: hop
status:
  conditions:
  - type: Running
    status: "True"
    reason: Running
  - type: Successful
    status: "False"
  - type: Failure
    status: "True"
    reason: Failed
