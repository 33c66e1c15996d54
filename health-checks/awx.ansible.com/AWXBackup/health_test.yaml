tests:
- inputPath: testdata/new.yaml
  healthStatus:
    status: Progressing
    message: Waiting for the AWX operator; if this lasts, check that it watches this namespace
- inputPath: testdata/first-run.yaml
  healthStatus:
    status: Progressing
    message: The operator's playbook is running
- inputPath: testdata/failed.yaml
  healthStatus:
    status: Degraded
    message: The operator's playbook failed; see the log of its awx-manager container
- inputPath: testdata/retrying.yaml
  healthStatus:
    status: Progressing
    message: Retrying after a failed run; see the operator's log
- inputPath: testdata/saved.yaml
  healthStatus:
    status: Healthy
    message: Saved to /backups/nightly on the claim awx-backup-claim
