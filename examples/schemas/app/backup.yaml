# After "wavesmith schemas import ../operator.yaml", a mistyped field here stops the render.
apiVersion: example.com/v1
kind: Backup
metadata:
  name: nightly
  annotations:
    argocd.argoproj.io/sync-options: Replace=true
spec:
  schedule: 0 3 * * *
  keepDays: 30
