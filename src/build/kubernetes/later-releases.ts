import type { Definition, Models, Schema } from './models.ts';

// kubernetes-models 4 stops at Kubernetes 1.33, and version 5 does not support Node.js 20. These tables hold what the
// stable API versions gained up to 1.36. The names draw no warning, and what is under them goes unchecked.

const FIELDS: Readonly<Record<string, string>> = {
  ApiextensionsV1CustomResourceDefinitionCondition: 'observedGeneration',
  ApiextensionsV1CustomResourceDefinitionStatus: 'observedGeneration',
  CoreV1Container: 'restartPolicyRules',
  CoreV1EnvVarSource: 'fileKeyRef',
  CoreV1EphemeralContainer: 'restartPolicyRules',
  CoreV1NodeStatus: 'declaredFeatures',
  CoreV1PodSpec: 'hostnameOverride schedulingGroup',
  CoreV1PodStatus: 'allocatedResources extendedResourceClaimStatus nodeAllocatableResourceClaimStatuses resources',
  CoreV1ResourceHealth: 'message',
  CoreV1VolumeMountStatus: 'volumeStatus',
  CoreV1VolumeProjection: 'podCertificate',
  StorageV1CSIDriverSpec: 'preventPodSchedulingIfMissing serviceAccountTokenInSecrets',
};

const TEXT: Schema = { type: 'string' };
const MAPPING: Schema = { type: 'object' };

/** An API version, a kind, and its top-level fields. */
const KINDS: readonly (readonly [string, string, Record<string, Schema>])[] = [
  ['admissionregistration.k8s.io/v1', 'MutatingAdmissionPolicy', { spec: MAPPING }],
  ['admissionregistration.k8s.io/v1', 'MutatingAdmissionPolicyBinding', { spec: MAPPING }],
  ['resource.k8s.io/v1', 'DeviceClass', { spec: MAPPING }],
  ['resource.k8s.io/v1', 'ResourceClaim', { spec: MAPPING, status: MAPPING }],
  ['resource.k8s.io/v1', 'ResourceClaimTemplate', { spec: MAPPING }],
  ['resource.k8s.io/v1', 'ResourceSlice', { spec: MAPPING }],
  [
    'storage.k8s.io/v1',
    'VolumeAttributesClass',
    { driverName: TEXT, parameters: { ...MAPPING, additionalProperties: TEXT } },
  ],
];

export function addLaterReleases({ definitions, kinds }: Models): void {
  for (const [name, fields] of Object.entries(FIELDS)) {
    for (const field of fields.split(' ')) (definitions[name] as Definition).properties[field] = {};
  }
  definitions.CoreV1Toleration?.properties.operator?.enum?.push('Gt', 'Lt');
  for (const [apiVersion, kind, fields] of KINDS) {
    const properties = { apiVersion: TEXT, kind: TEXT, metadata: MAPPING, ...fields };
    definitions[kind] = { type: 'object', properties, required: [] };
    kinds.push({ apiVersion, kind, definition: kind });
  }
}
