apiVersion: awx.ansible.com/v1beta1
kind: AWXBackup
metadata:
  name: nightly
status:
  backupDirectory: /backups/nightly
  backupClaim: awx-backup-claim
  conditions:
  - type: Running
    status: "True"
    reason: Running
  - type: Successful
    status: "False"
    reason: Successful
  - type: Failure
    status: "False"
