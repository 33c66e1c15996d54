{ apiVersion: v1, kind: Namespace, metadata: { name: shop, labels: { team: shop } } }
---
{ apiVersion: v1, kind: ServiceAccount, metadata: { name: web }, imagePullSecrets: [{ name: registry }] }
---
{
  apiVersion: v1,
  kind: ConfigMap,
  metadata: { name: web },
  data: { a.conf: b },
  binaryData: { blob: aGk= },
  immutable: true,
}
---
{
  apiVersion: v1,
  kind: Secret,
  metadata: { name: web },
  type: Opaque,
  data: { token: aGk= },
  stringData: { user: web },
}
---
apiVersion: v1
kind: ConfigMap
metadata:
  generateName: owned-
  finalizers: [example.com/keep]
  creationTimestamp: "2030-01-31T12:00:00Z"
  ownerReferences: [{ apiVersion: v1, kind: Secret, name: web, uid: abc }]
---
apiVersion: v1
kind: Service
metadata: { name: web }
spec:
  type: NodePort
  selector: { app: web }
  sessionAffinity: None
  externalTrafficPolicy: Local
  internalTrafficPolicy: Cluster
  ipFamilyPolicy: SingleStack
  ipFamilies: [IPv4]
  ports: [{ name: http, port: 80, targetPort: http, protocol: TCP }]
status: { loadBalancer: {} }
---
{
  apiVersion: v1,
  kind: Service,
  metadata: { name: far },
  spec: { type: ExternalName, externalName: example.com, selector: { a: b } },
}
---
{
  apiVersion: v1,
  kind: Endpoints,
  metadata: { name: db },
  subsets: [{ addresses: [{ ip: 10.0.0.1 }], ports: [{ port: 5432, protocol: TCP }] }],
}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: db }
addressType: IPv4
endpoints: [{ addresses: [10.0.0.1] }]
ports: [{ port: 5432, protocol: TCP }]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: web }
spec:
  tls: [{ hosts: [example.com], secretName: tls }]
  rules:
    - host: example.com
      http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: { name: edge }
spec: { controller: example.com/edge, parameters: { kind: Settings, name: edge } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: web }
spec:
  podSelector: { matchExpressions: [{ key: app, operator: In, values: [web] }] }
  policyTypes: [Ingress]
  ingress: [{ from: [{ ipBlock: { cidr: 10.0.0.0/8 } }], ports: [{ port: 80, protocol: TCP }] }]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  volumeMode: Filesystem
  resources: { requests: { storage: 1Gi } }
  dataSource: { kind: PersistentVolumeClaim, name: old }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  accessModes: [ReadWriteOnce]
  capacity: { storage: 1Gi }
  persistentVolumeReclaimPolicy: Retain
  csi: { driver: csi.example.com, volumeHandle: a }
  nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: host, operator: Exists }] }] } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: csi.example.com
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
parameters: { type: ssd }
allowedTopologies: [{ matchLabelExpressions: [{ key: zone, values: [a] }] }]
---
{
  apiVersion: storage.k8s.io/v1,
  kind: CSIDriver,
  metadata: { name: csi.example.com },
  spec: { tokenRequests: [{ audience: vault }] },
}
---
{
  apiVersion: storage.k8s.io/v1,
  kind: VolumeAttributesClass,
  metadata: { name: gold },
  driverName: csi.example.com,
  parameters: { a: b },
}
---
{ apiVersion: v1, kind: LimitRange, metadata: { name: caps }, spec: { limits: [{ type: Container, max: { cpu: 2 } }] } }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: caps }
spec:
  hard: { pods: 10 }
  scopes: [NotTerminating]
  scopeSelector: { matchExpressions: [{ scopeName: PriorityClass, operator: Exists }] }
---
{
  apiVersion: scheduling.k8s.io/v1,
  kind: PriorityClass,
  metadata: { name: high },
  value: 1000,
  preemptionPolicy: Never,
}
---
{ apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: { name: sandbox }, handler: sandbox }
---
{ apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: { name: leader }, spec: { leaseDurationSeconds: 15 } }
---
{
  apiVersion: rbac.authorization.k8s.io/v1,
  kind: Role,
  metadata: { name: reader },
  rules: [{ apiGroups: [""], resources: [pods], verbs: [get] }],
}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: "shop:Reader" }
aggregationRule: { clusterRoleSelectors: [{ matchLabels: { a: b } }] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: reader }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader }
subjects: [{ kind: ServiceAccount, name: web }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: reader }
roleRef: { kind: ClusterRole, name: view }
subjects: [{ kind: Group, name: readers }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: { name: defaults }
webhooks:
  - name: defaults.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Ignore
    reinvocationPolicy: Never
    clientConfig: { service: { name: hook, namespace: shop }, caBundle: aGk= }
    matchConditions: [{ name: all, expression: "true" }]
    rules: [{ apiGroups: [example.org], apiVersions: [v1], operations: [CREATE], resources: [things], scope: "*" }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: small }
spec:
  matchConstraints:
    { resourceRules: [{ apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments] }] }
  variables: [{ name: one, expression: "1" }]
  validations: [{ expression: "true" }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: small }
spec: { policyName: small, validationActions: [Deny] }
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v1.metrics.example.com }
spec: { group: metrics.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 100 }
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: { name: shop }
spec:
  priorityLevelConfiguration: { name: shop }
  distinguisherMethod: { type: ByUser }
  rules:
    - subjects: [{ kind: ServiceAccount, serviceAccount: { name: web, namespace: shop } }]
      resourceRules: [{ apiGroups: [""], resources: [pods], verbs: [get], clusterScope: true }]
---
{
  apiVersion: resource.k8s.io/v1,
  kind: DeviceClass,
  metadata: { name: gpu },
  spec: { selectors: [{ cel: { expression: "true" } }] },
}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: { name: gpu }
spec:
  { spec: { devices: { requests: [{ name: gpu, exactly: { deviceClassName: gpu, allocationMode: ExactCount } }] } } }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: gadgets.example.com }
spec:
  group: example.com
  scope: Cluster
  names: { kind: Gadget, plural: gadgets, singular: gadget }
  conversion: { strategy: None }
  versions:
    - name: v1
      served: true
      storage: true
      subresources: { status: {} }
      additionalPrinterColumns: [{ name: Size, type: integer, jsonPath: .spec.size }]
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [size]
              properties:
                size: { type: integer, minimum: 1, description: How big }
                code: { type: string, pattern: "^[a-z]+$", nullable: true }
                port: { x-kubernetes-int-or-string: true }
                extra: { type: object, x-kubernetes-preserve-unknown-fields: true }
                weights: { type: object, additionalProperties: { type: integer } }
                parts:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items: { type: object, required: [name], properties: { name: { type: string } } }
status: { acceptedNames: { kind: "", plural: "" }, conditions: [], storedVersions: [] }
