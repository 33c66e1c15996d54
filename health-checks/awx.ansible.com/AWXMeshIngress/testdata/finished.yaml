apiVersion: awx.ansible.com/v1alpha1
kind: AWXMeshIngress
metadata:
  name: hop
status:
  conditions:
  - type: Running
    status: "True"
    reason: Successful
  - type: Successful
    status: "True"
    reason: Successful
  - type: Failure
    status: "False"
