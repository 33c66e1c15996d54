apiVersion: example.com/v1
kind: Widget
metadata:
  name: full
  labels: { tier: gold }
  annotations: { example.com/note: hello }
spec:
  description: all of it
  size: 3
  mode: Fast
  ratio: 1.5
  count: 7
  seed: 9007199254740993
  paused: false
  owner: team
  code: Ab-12
  port: http
  memory: 64Mi
  tags: [a, b]
  listeners: [{ port: 80 }, { port: 80, protocol: UDP }]
  weights: { a: 1, b: 2 }
  source: { git: main }
  retry: { limit: 1 }
  extra: { known: { flag: true }, free: { form: [1] } }
  anything: [1, { a: b }]
  template: { apiVersion: v1, kind: ConfigMap, metadata: { name: inner, labels: { a: b } }, data: { a: b } }
  formats:
    byte: aGk=
    cidr: 10.0.0.0/8
    date: "2030-01-31"
    time: "2030-01-31T12:00:00Z"
    duration: 90s
    email: ops@example.com
    hostname: example.com
    ipv4: 10.0.0.1
    ipv6: "fd00::1"
    mac: "02:00:00:00:00:01"
    uri: https://example.com/a
    uuid: 123e4567-e89b-42d3-a456-426614174000
    short: a-b
    long: a.b
    other: anything
status: { phase: Ready }
---
apiVersion: example.com/v1
kind: Widget
metadata: { name: small }
spec: { size: 1, owner: null, source: null, port: 80 }
