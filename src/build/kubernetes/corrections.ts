import type { Schema } from './models.ts';

// The API server does not validate built-in kinds against its OpenAPI, but with Go code that often differs from it.
// These tables close the gap, by `Definition.field`. test/e2e/validation.test.ts holds them against a real server.

const fields = (list: string): string[] => list.trim().split(/\s+/);
const each = (list: string, schema: Schema): [string, Schema][] => fields(list).map((field) => [field, schema]);

/** Marked as required, but Go's zero value will do. */
export const NOT_REQUIRED = new Set(
  fields(`
  ApiextensionsV1CustomResourceDefinitionVersion.served ApiextensionsV1CustomResourceDefinitionVersion.storage
  AppsV1ControllerRevision.revision BatchV1PodFailurePolicy.rules
  BatchV1PodFailurePolicyOnPodConditionsPattern.status CoreV1ContainerResizePolicy.restartPolicy
  CoreV1Event.involvedObject CoreV1HTTPHeader.value CoreV1ISCSIPersistentVolumeSource.lun
  CoreV1ISCSIVolumeSource.lun CoreV1LimitRangeSpec.limits CoreV1PreferredSchedulingTerm.preference
  CoreV1SleepAction.seconds CoreV1Sysctl.value DiscoveryV1EndpointSlice.endpoints
  NetworkingV1NetworkPolicySpec.podSelector RbacV1RoleRef.apiGroup SchedulingV1PriorityClass.value
  StorageV1CSIDriver.spec StorageV1CSINode.spec StorageV1CSINodeSpec.drivers StorageV1TokenRequest.audience`),
);

export const ALSO_REQUIRED = new Set(
  fields(`
  AdmissionregistrationV1NamedRuleWithOperations.apiGroups
  AdmissionregistrationV1NamedRuleWithOperations.apiVersions
  AdmissionregistrationV1NamedRuleWithOperations.operations AdmissionregistrationV1NamedRuleWithOperations.resources
  AdmissionregistrationV1RuleWithOperations.apiGroups AdmissionregistrationV1RuleWithOperations.apiVersions
  AdmissionregistrationV1RuleWithOperations.operations AdmissionregistrationV1RuleWithOperations.resources
  AdmissionregistrationV1ValidatingAdmissionPolicy.spec AdmissionregistrationV1ValidatingAdmissionPolicyBinding.spec
  AdmissionregistrationV1ValidatingAdmissionPolicyBindingSpec.policyName
  AdmissionregistrationV1ValidatingAdmissionPolicyBindingSpec.validationActions
  AdmissionregistrationV1ValidatingAdmissionPolicySpec.matchConstraints
  ApiextensionsV1CustomResourceDefinitionVersion.schema ApiextensionsV1CustomResourceValidation.openAPIV3Schema
  ApiregistrationV1APIService.spec ApiregistrationV1APIServiceSpec.version AppsV1ClaimTemplate.spec
  AppsV1DaemonSet.spec AppsV1Deployment.spec AppsV1ReplicaSet.spec AppsV1ReplicaSetSpec.template
  AppsV1StatefulSet.spec AutoscalingV1HorizontalPodAutoscaler.spec AutoscalingV2HorizontalPodAutoscaler.spec
  BatchV1CronJob.spec BatchV1Job.spec BatchV1JobTemplateSpec.spec CoreV1ConfigMapEnvSource.name
  CoreV1ConfigMapKeySelector.name CoreV1ConfigMapProjection.name CoreV1ConfigMapVolumeSource.name
  CoreV1Container.image CoreV1EphemeralVolumeSource.volumeClaimTemplate CoreV1ExecAction.command
  CoreV1PersistentVolume.spec CoreV1PersistentVolumeClaim.spec CoreV1PersistentVolumeClaimSpec.accessModes
  CoreV1PersistentVolumeClaimSpec.resources CoreV1PersistentVolumeSpec.accessModes
  CoreV1PersistentVolumeSpec.capacity CoreV1Pod.spec CoreV1PodTemplate.template CoreV1PodTemplateSpec.spec
  CoreV1SecretEnvSource.name CoreV1SecretKeySelector.name CoreV1SecretProjection.name
  CoreV1SecretVolumeSource.secretName CoreV1Service.spec CoreV1VolumeNodeAffinity.required
  CoreV1VolumeResourceRequirements.requests FlowcontrolV1FlowSchema.spec NetworkingV1IPAddress.spec
  NetworkingV1Ingress.spec NetworkingV1IngressClass.spec NetworkingV1IngressClassSpec.controller
  NetworkingV1IngressServiceBackend.port RbacV1AggregationRule.clusterRoleSelectors`),
);

/** Decoded, so that types and field names count, and then not validated. So is every `status`. */
export const ONLY_DECODED = new Set(
  fields(`
  AppsV1ClaimTemplate.metadata AutoscalingV2MetricIdentifier.selector
  BatchV1JobTemplateSpec.metadata CoreV1PersistentVolumeClaimSpec.dataSource MetaV1ObjectMeta.managedFields`),
);

const textMap = (keys: string, values?: string): Schema => ({
  propertyNames: { type: 'string', format: keys },
  ...(values && { additionalProperties: { type: 'string', format: values } }),
});

export const CONSTRAINTS = new Map<string, Schema>([
  ...each(
    `MetaV1ObjectMeta.labels MetaV1LabelSelector.matchLabels CoreV1PodSpec.nodeSelector CoreV1ServiceSpec.selector`,
    textMap('label-key', 'label-value'),
  ),
  ...each('MetaV1ObjectMeta.annotations', textMap('annotation-key')),
  ...each(
    'CoreV1ConfigMap.data CoreV1ConfigMap.binaryData CoreV1Secret.data CoreV1Secret.stringData',
    textMap('data-key'),
  ),
  ...each('CoreV1Container.name CoreV1Volume.name CoreV1ServicePort.name', { format: 'dns-label' }),
  ...each('CoreV1ContainerPort.name', { format: 'port-name' }),
  ...each('CoreV1ContainerPort.containerPort CoreV1ServicePort.port', { minimum: 1, maximum: 65535 }),
  ...each('AppsV1DeploymentSpec.replicas AppsV1StatefulSetSpec.replicas AppsV1ReplicaSetSpec.replicas', { minimum: 0 }),
  ...each(
    `AdmissionregistrationV1MutatingWebhookConfiguration.webhooks
    AdmissionregistrationV1ValidatingWebhookConfiguration.webhooks ApiextensionsV1CustomResourceDefinitionSpec.versions
    CoreV1PodSecurityContext.sysctls CoreV1PodSpec.containers CoreV1PodSpec.initContainers CoreV1PodSpec.resourceClaims
    CoreV1PodSpec.schedulingGates CoreV1PodSpec.volumes`,
    { uniqueBy: ['name'] },
  ),
  ...each('CoreV1PodSpec.topologySpreadConstraints', { uniqueBy: ['topologyKey', 'whenUnsatisfiable'] }),
  ...each('AdmissionregistrationV1NamedRuleWithOperations.scope AdmissionregistrationV1RuleWithOperations.scope', {
    enum: ['*', 'Cluster', 'Namespaced'],
  }),
  ...each('ApiextensionsV1CustomResourceDefinitionSpec.scope', { enum: ['Cluster', 'Namespaced'] }),
  ...each('ApiextensionsV1CustomResourceColumnDefinition.type', {
    enum: ['boolean', 'date', 'integer', 'number', 'string'],
  }),
  ...each('AutoscalingV2HPAScalingPolicy.type', { enum: ['Percent', 'Pods'] }),
  ...each('AutoscalingV2HPAScalingRules.selectPolicy', { enum: ['Disabled', 'Max', 'Min'] }),
  ...each('CoreV1ContainerResizePolicy.resourceName', { enum: ['cpu', 'memory'] }),
  ...each('CoreV1ContainerResizePolicy.restartPolicy', { enum: ['NotRequired', 'RestartContainer'] }),
  ...each('FlowcontrolV1FlowDistinguisherMethod.type', { enum: ['ByNamespace', 'ByUser'] }),
  ...each('FlowcontrolV1Subject.kind', { enum: ['Group', 'ServiceAccount', 'User'] }),
  ...each('AutoscalingV2MetricSpec.type', { enum: ['ContainerResource', 'External', 'Object', 'Pods', 'Resource'] }),
  ...each('AutoscalingV2MetricTarget.type', { enum: ['AverageValue', 'Utilization', 'Value'] }),
  ...each('MetaV1LabelSelectorRequirement.operator', { enum: ['DoesNotExist', 'Exists', 'In', 'NotIn'] }),
  ...each('RbacV1RoleRef.kind', { enum: ['ClusterRole', 'Role'] }),
  ...each('RbacV1Subject.kind', { enum: ['Group', 'ServiceAccount', 'User'] }),
  ...each('RbacV1RoleRef.apiGroup', { enum: ['rbac.authorization.k8s.io'] }),
  ...each('ApiextensionsV1CustomResourceConversion.strategy', { enum: ['None', 'Webhook'] }),
  ...each('CoreV1PodOS.name', { enum: ['linux', 'windows'] }),
  ...each('CoreV1VolumeResourceRequirements.requests CoreV1PersistentVolumeSpec.capacity', { required: ['storage'] }),
  ...each('MetaV1ObjectMeta.finalizers', { items: { type: 'string', format: 'label-key' } }),
  // The server drops these unread while their feature gates are off.
  ...each('CoreV1Lifecycle.stopSignal CoreV1ImageVolumeSource.pullPolicy', { enum: undefined }),
]);

const BLANK: Schema = { anyOf: [{ enum: [null, ''] }, { type: 'array', maxItems: 0 }] };
const needs = (...names: string[]): Schema => ({
  required: names,
  properties: Object.fromEntries(names.map((name) => [name, { not: BLANK }])),
});
const anyField = (list: string): Schema => ({ anyOf: fields(list).map((field) => needs(field)) });
const has = (field: string, ...values: string[]): Schema => ({
  required: [field],
  properties: { [field]: { enum: values } },
});
/** `otherwise` holds unless one of `exceptions` does. */
const unless = (exceptions: Schema[], otherwise: Schema): Schema => ({ if: { anyOf: exceptions }, else: otherwise });
const needsWhen = (condition: Schema, field: string): Schema => unless([{ not: condition }], needs(field));

/** Rules that relate the fields of one definition. */
export const RELATIONS = new Map<string, Schema[]>([
  ['AdmissionregistrationV1ValidatingAdmissionPolicySpec', [anyField('validations auditAnnotations')]],
  ['AdmissionregistrationV1WebhookClientConfig', [anyField('url service')]],
  [
    'AutoscalingV2MetricSpec',
    ['External', 'Object', 'Pods', 'Resource'].map((type) => needsWhen(has('type', type), type.toLowerCase())),
  ],
  ['AutoscalingV2MetricTarget', [anyField('averageUtilization averageValue value')]],
  ['BatchV1SuccessPolicyRule', [anyField('succeededCount succeededIndexes')]],
  ['CoreV1DownwardAPIVolumeFile', [anyField('fieldRef resourceFieldRef')]],
  ['CoreV1EndpointSubset', [anyField('addresses notReadyAddresses')]],
  ['CoreV1LifecycleHandler', [anyField('exec httpGet sleep tcpSocket')]],
  ['CoreV1NodeSelectorRequirement', [needsWhen(has('operator', 'In', 'NotIn', 'Gt', 'Lt'), 'values')]],
  ['CoreV1Probe', [anyField('exec grpc httpGet tcpSocket')]],
  [
    'CoreV1ServiceSpec',
    [
      unless([has('type', 'ExternalName'), has('clusterIP', 'None'), needs('clusterIPs')], needs('ports')),
      needsWhen(has('type', 'ExternalName'), 'externalName'),
      { properties: { ports: unless([{ maxItems: 1 }], { items: { required: ['name'] }, uniqueBy: ['name'] }) } },
    ],
  ],
  ['FlowcontrolV1PolicyRulesWithSubjects', [anyField('resourceRules nonResourceRules')]],
  ['MetaV1LabelSelectorRequirement', [needsWhen(has('operator', 'In', 'NotIn'), 'values')]],
  ['NetworkingV1NetworkPolicyPeer', [anyField('ipBlock namespaceSelector podSelector')]],
  ['NetworkingV1ServiceBackendPort', [anyField('name number')]],
  ['RbacV1PolicyRule', [unless([needs('nonResourceURLs')], needs('apiGroups', 'resources'))]],
]);
