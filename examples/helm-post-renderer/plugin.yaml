# Helm 4 takes a post-renderer only as a plugin: helm plugin install examples/helm-post-renderer
apiVersion: v1
type: postrenderer/v1
name: wavesmith
version: 0.1.0
runtime: subprocess
runtimeConfig:
  platformCommand:
    - command: wavesmith
      args: [render, "-"]
