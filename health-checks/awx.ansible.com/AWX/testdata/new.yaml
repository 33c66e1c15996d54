apiVersion: awx.ansible.com/v1beta1
kind: AWX
metadata:
  name: awx
