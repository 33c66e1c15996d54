# The sidecar reads this from /home/argocd/cmp-server/config/plugin.yaml.
apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: wavesmith
spec:
  # There is no version, so that an Application names the plugin simply "wavesmith".
  discover:
    fileName: ./wavesmith.yaml
  generate:
    command: [wavesmith, cmp, generate]
  parameters:
    dynamic:
      command: [wavesmith, cmp, parameters]
