apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: { app: web }
  annotations: { example.com/note: hello }
spec:
  replicas: 2
  strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 25%, maxUnavailable: 1 } }
  selector:
    matchLabels: { app: web }
    matchExpressions: [{ key: canary, operator: DoesNotExist }]
  template:
    metadata: { labels: { app: web }, annotations: { note: hello }, creationTimestamp: null }
    spec:
      serviceAccountName: web
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      nodeSelector: { disk: ssd }
      imagePullSecrets: [{ name: registry }]
      hostAliases: [{ ip: 10.0.0.1, hostnames: [db] }]
      os: { name: linux }
      readinessGates: [{ conditionType: example.com/ready }]
      schedulingGates: [{ name: example.com/quota }]
      resourceClaims: [{ name: gpu, resourceClaimName: gpu }]
      tolerations: [{ key: spot, operator: Exists, effect: NoSchedule }]
      topologySpreadConstraints:
        - { maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor }
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
        appArmorProfile: { type: RuntimeDefault }
        sysctls: [{ name: net.ipv4.tcp_syncookies, value: "1" }]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{ matchExpressions: [{ key: zone, operator: In, values: [a] }] }]
          preferredDuringSchedulingIgnoredDuringExecution:
            - { weight: 1, preference: { matchExpressions: [{ key: fast, operator: Exists }] } }
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - { weight: 5, podAffinityTerm: { topologyKey: host, labelSelector: { matchLabels: { app: web } } } }
      initContainers: [{ name: setup, image: setup, command: [sh] }]
      containers:
        - name: web
          image: web:1
          imagePullPolicy: IfNotPresent
          terminationMessagePolicy: File
          args: [--fast]
          ports: [{ name: http, containerPort: 8080, protocol: TCP }]
          envFrom: [{ configMapRef: { name: env } }, { secretRef: { name: env } }]
          env:
            - { name: A, value: b }
            - { name: B, valueFrom: { configMapKeyRef: { name: env, key: b } } }
            - { name: C, valueFrom: { secretKeyRef: { name: env, key: c, optional: true } } }
            - { name: D, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
            - { name: E, valueFrom: { resourceFieldRef: { resource: limits.cpu } } }
          resources: { requests: { cpu: 100m }, limits: { memory: 1Gi }, claims: [{ name: gpu }] }
          resizePolicy: [{ resourceName: cpu, restartPolicy: NotRequired }]
          securityContext: { runAsUser: 1000, procMount: Default, capabilities: { drop: [ALL] } }
          livenessProbe: { httpGet: { path: /, port: http, scheme: HTTP, httpHeaders: [{ name: X-A, value: b }] } }
          readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 5 }
          startupProbe: { grpc: { port: 9090 } }
          lifecycle: { postStart: { exec: { command: [sh] } }, preStop: { sleep: { seconds: 1 } }, stopSignal: SIGTERM }
          volumeMounts: [{ name: settings, mountPath: /etc/web, mountPropagation: None }]
      volumes:
        - { name: settings, configMap: { name: web, defaultMode: 420, items: [{ key: a, path: a }] } }
status: { replicas: 1, conditions: [{ type: Available, status: "True" }] }
---
apiVersion: v1
kind: PodTemplate
metadata: { name: volumes }
template:
  spec:
    containers: [{ name: main, image: main, volumeDevices: [{ name: claim, devicePath: /dev/x }] }]
    volumes:
      - { name: claim, persistentVolumeClaim: { claimName: data } }
      - { name: secret, secret: { secretName: web } }
      - { name: scratch, emptyDir: { sizeLimit: 1Gi } }
      - { name: host, hostPath: { path: /var, type: Directory } }
      - { name: nfs, nfs: { server: files, path: /a } }
      - { name: csi, csi: { driver: csi.example.com } }
      - { name: iscsi, iscsi: { targetPortal: "a:3260", iqn: "iqn.2001-04.com.example:a", lun: 1 } }
      - { name: info, downwardAPI: { items: [{ path: a, fieldRef: { fieldPath: metadata.name } }] } }
      - name: all
        projected:
          sources:
            - serviceAccountToken: { path: token }
            - configMap: { name: web }
            - secret: { name: web }
      - name: own
        ephemeral:
          volumeClaimTemplate:
            metadata: { labels: { a: b } }
            spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  serviceName: db
  podManagementPolicy: Parallel
  updateStrategy: { type: OnDelete }
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      containers:
        - { name: db, image: db, volumeMounts: [{ name: data, mountPath: /data }, { name: conf, mountPath: /conf }] }
      volumes: [{ name: conf, configMap: { name: db } }]
  volumeClaimTemplates:
    - metadata: { name: data, labels: { a: b } }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
      status: { phase: Pending }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  updateStrategy: { type: RollingUpdate }
  selector: { matchLabels: { app: agent } }
  template: { metadata: { labels: { app: agent } }, spec: { containers: [{ name: agent, image: agent }] } }
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: { name: set }
spec:
  selector: { matchLabels: { app: set } }
  template: { metadata: { labels: { app: set } }, spec: { containers: [{ name: set, image: set }] } }
---
apiVersion: v1
kind: Pod
metadata: { name: lone }
spec: { containers: [{ name: main, image: main, ports: [{ containerPort: 80 }] }], restartPolicy: Never }
---
apiVersion: batch/v1
kind: Job
metadata: { name: migrate }
spec:
  completions: 2
  completionMode: Indexed
  podReplacementPolicy: Failed
  successPolicy: { rules: [{ succeededCount: 1 }] }
  podFailurePolicy:
    rules:
      - { action: FailJob, onExitCodes: { operator: In, values: [1] } }
      - { action: Ignore, onPodConditions: [{ type: DisruptionTarget }] }
  template: { spec: { restartPolicy: Never, containers: [{ name: main, image: main }] } }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: nightly }
spec:
  schedule: 0 3 * * *
  concurrencyPolicy: Forbid
  jobTemplate:
    metadata: { labels: { a: b } }
    spec:
      template:
        metadata: { labels: { a: b } }
        spec: { restartPolicy: OnFailure, containers: [{ name: main, image: main }] }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: web }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
  maxReplicas: 5
  behavior: { scaleDown: { policies: [{ type: Pods, value: 1, periodSeconds: 60 }] } }
  metrics:
    - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } } }
    - { type: Pods, pods: { metric: { name: load }, target: { type: AverageValue, averageValue: 1k } } }
    - {
        type: External,
        external: { metric: { name: queue, selector: { matchLabels: { a: b } } }, target: { type: Value, value: 5 } },
      }
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: { name: old }
spec: { scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }, maxReplicas: 5 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: web }
spec: { minAvailable: 1, unhealthyPodEvictionPolicy: AlwaysAllow, selector: { matchLabels: { app: web } } }
