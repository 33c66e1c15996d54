apiVersion: awx.ansible.com/v1beta1
kind: AWXBackup
metadata:
  name: nightly
