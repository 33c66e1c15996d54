import type { Definition, Models, Schema } from './models.ts';

// kubernetes-models 4 stops at Kubernetes 1.33, and version 5 does not support Node.js 20. These tables hold what the
// stable API versions gained up to 1.36. The names are known, so they draw no warning, and their values are unchecked.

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

/** An API version, a kind, and its top-level fields. */
const KINDS = [
  ['admissionregistration.k8s.io/v1', 'MutatingAdmissionPolicy', 'spec'],
  ['admissionregistration.k8s.io/v1', 'MutatingAdmissionPolicyBinding', 'spec'],
  ['resource.k8s.io/v1', 'DeviceClass', 'spec'],
  ['resource.k8s.io/v1', 'ResourceClaim', 'spec status'],
  ['resource.k8s.io/v1', 'ResourceClaimTemplate', 'spec'],
  ['resource.k8s.io/v1', 'ResourceSlice', 'spec'],
  ['storage.k8s.io/v1', 'VolumeAttributesClass', 'driverName parameters'],
] as const;

export function addLaterReleases({ definitions, kinds }: Models): void {
  for (const [name, fields] of Object.entries(FIELDS)) {
    Object.assign((definitions[name] as Definition).properties, unchecked(fields));
  }
  definitions.CoreV1Toleration?.properties.operator?.enum?.push('Gt', 'Lt');
  for (const [apiVersion, kind, fields] of KINDS) {
    definitions[kind] = { type: 'object', properties: unchecked(`apiVersion kind metadata ${fields}`), required: [] };
    kinds.push({ apiVersion, kind, definition: kind });
  }
}

function unchecked(fields: string): Record<string, Schema> {
  return Object.fromEntries(fields.split(' ').map((field) => [field, {}]));
}
