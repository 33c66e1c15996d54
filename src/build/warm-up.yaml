# Common kinds that no example has, and a CRD. Rendering them puts their validators, and ajv, in the code cache.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: gadgets.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { kind: Gadget, plural: gadgets }
  versions:
    - name: v1
      served: true
      storage: true
      additionalPrinterColumns: [{ name: Size, type: integer, jsonPath: .size }]
      subresources: { status: {} }
      schema:
        openAPIV3Schema:
          type: object
          required: [parts]
          properties:
            size: { type: integer, minimum: 1, default: 1 }
            parts: { type: array, x-kubernetes-list-type: set, items: { type: string, enum: [a], maxLength: 9 } }
            ports:
              {
                type: object,
                additionalProperties:
                  { x-kubernetes-int-or-string: true, anyOf: [{ type: integer }, { type: string }] },
              }
---
{ apiVersion: example.com/v1, kind: Gadget, metadata: { name: a }, parts: [a], ports: { a: 1 } }
---
apiVersion: v1
kind: List
items:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: { name: a }
    spec:
      selector: &selector { matchLabels: { app: a } }
      template:
        metadata: { labels: { app: a } }
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - { weight: 1, podAffinityTerm: { labelSelector: *selector, topologyKey: zone } }
          containers:
            - name: a
              image: a
              env:
                - { name: A, valueFrom: { configMapKeyRef: { name: a, key: a } } }
                - { name: B, valueFrom: { secretKeyRef: { name: a, key: a } } }
                - { name: C, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
              envFrom: [{ configMapRef: { name: a } }, { secretRef: { name: a } }]
              livenessProbe: { httpGet: { port: 80 } }
              ports: [{ containerPort: 80 }]
              resources: { limits: { memory: 1Gi } }
              securityContext: { capabilities: { drop: [ALL] }, seccompProfile: { type: RuntimeDefault } }
              volumeMounts: [{ name: a, mountPath: /a }]
          securityContext: { runAsNonRoot: true }
          tolerations: [{ operator: Exists }]
          volumes:
            - { name: a, configMap: { name: a, items: [{ key: a, path: a }] } }
            - { name: b, secret: { secretName: a } }
            - { name: c, emptyDir: {} }
  - { apiVersion: apps/v1, kind: DaemonSet, metadata: { name: a } }
  - { apiVersion: batch/v1, kind: CronJob, metadata: { name: a } }
  - { apiVersion: batch/v1, kind: Job, metadata: { name: a } }
  - { apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: { name: a } }
  - {
      apiVersion: networking.k8s.io/v1,
      kind: NetworkPolicy,
      metadata: { name: a },
      spec: { ingress: [{ ports: [{}] }] },
    }
  - { apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: { name: a } }
  - {
      apiVersion: rbac.authorization.k8s.io/v1,
      kind: Role,
      metadata: { name: a },
      rules: [{ apiGroups: [""], resources: [pods], verbs: [get] }],
    }
  - {
      apiVersion: rbac.authorization.k8s.io/v1,
      kind: RoleBinding,
      metadata: { name: a },
      roleRef: { kind: Role, name: a },
    }
  - { apiVersion: v1, kind: Secret, metadata: { name: a } }
