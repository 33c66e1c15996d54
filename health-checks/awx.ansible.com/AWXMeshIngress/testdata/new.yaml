apiVersion: awx.ansible.com/v1alpha1
kind: AWXMeshIngress
metadata:
  name: hop
