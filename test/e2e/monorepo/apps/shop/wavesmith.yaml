apiVersion: wavesmith/v1
kind: App
components:
  - name: cache
    path: ../../charts/cache
    values: { size: 64 }
  - name: web
    path: web
    dependsOn: [cache]
  - name: camel-k
    bundle: camel-k
    values:
      install: existing
      version: "2.1.0"
      registry: { address: registry.example.com }
