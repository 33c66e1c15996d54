apiVersion: awx.ansible.com/v1beta1
kind: AWXRestore
metadata:
  name: from-nightly
