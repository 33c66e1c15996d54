import { closest } from '../../diagnostics/suggest.ts';
import { type Resource, splitApiVersion } from '../../manifest/resource.ts';
import type { Fault } from '../fault.ts';
import type { BuiltIn } from './built-ins.ts';

/** An API version, the Kubernetes 1.x that stopped serving it, and its kinds, where they did not all go at once. */
const REMOVED: readonly (readonly [string, number, string?])[] = [
  ['apps/v1beta1', 16],
  ['apps/v1beta2', 16],
  ['extensions/v1beta1', 22, 'Ingress'],
  ['extensions/v1beta1', 16],
  ['batch/v2alpha1', 21],
  ['admissionregistration.k8s.io/v1beta1', 22, 'MutatingWebhookConfiguration ValidatingWebhookConfiguration'],
  ['apiextensions.k8s.io/v1beta1', 22],
  ['apiregistration.k8s.io/v1beta1', 22],
  ['authentication.k8s.io/v1beta1', 22, 'TokenReview'],
  ['authorization.k8s.io/v1beta1', 22],
  ['certificates.k8s.io/v1beta1', 22, 'CertificateSigningRequest'],
  ['coordination.k8s.io/v1beta1', 22, 'Lease'],
  ['networking.k8s.io/v1beta1', 22, 'Ingress IngressClass'],
  ['rbac.authorization.k8s.io/v1alpha1', 22],
  ['rbac.authorization.k8s.io/v1beta1', 22],
  ['scheduling.k8s.io/v1beta1', 22, 'PriorityClass'],
  ['storage.k8s.io/v1beta1', 22, 'CSIDriver CSINode StorageClass VolumeAttachment'],
  ['autoscaling/v2beta1', 25],
  ['batch/v1beta1', 25],
  ['discovery.k8s.io/v1beta1', 25],
  ['events.k8s.io/v1beta1', 25],
  ['node.k8s.io/v1beta1', 25],
  ['policy/v1beta1', 25],
  ['autoscaling/v2beta2', 26],
  ['flowcontrol.apiserver.k8s.io/v1beta1', 26],
  ['storage.k8s.io/v1beta1', 27, 'CSIStorageCapacity'],
  ['flowcontrol.apiserver.k8s.io/v1beta2', 29],
  ['flowcontrol.apiserver.k8s.io/v1beta3', 32],
];

/** A later removal is only a warning, since clusters that still serve the version are in use. */
const LONG_GONE = 22;

/** What is wrong with the apiVersion or kind of an object that has no schema, if Kubernetes owns its group. */
export function builtInTypeFault(resource: Resource, index: readonly BuiltIn[]): Fault | undefined {
  const { group, kind, version } = resource;
  const apiVersion = resource.body.apiVersion as string;
  const inGroup = index.filter((entry) => splitApiVersion(entry.apiVersion).group === group);
  const current = (inGroup.findLast((entry) => entry.kind === kind) ?? index.findLast((entry) => entry.kind === kind))
    ?.apiVersion;
  const hints = current ? [`write "apiVersion: ${current}"`] : [];
  const atVersion = { path: ['apiVersion'], atValue: true, hints };

  const [, removedIn] =
    REMOVED.find(([gone, , kinds]) => gone === apiVersion && (kinds?.split(' ').includes(kind) ?? true)) ?? [];
  if (removedIn !== undefined) {
    const text = ` uses ${apiVersion}, which Kubernetes 1.${removedIn} removed`;
    const fix = kind === 'PodSecurityPolicy' ? ['it has no successor: use Pod Security Admission labels'] : hints;
    return { ...atVersion, code: 'removed-api', text, hints: fix, doubtful: removedIn > LONG_GONE };
  }
  if (inGroup.length === 0) {
    // No CRD can define a group without a dot, though an aggregated API may.
    if (group.includes('.') || !current) return undefined;
    return { ...atVersion, code: 'unserved-api', text: ` uses ${apiVersion}, which Kubernetes lacks`, doubtful: true };
  }

  const isStable = inGroup.some((entry) => entry.apiVersion === apiVersion);
  // A group that nothing can add to: one that needs no dot, at a version that we know in full.
  const isClosed = isStable && !group.includes('.');
  if (current) {
    const text = ` uses ${apiVersion}, which ${isClosed ? 'has no such kind' : 'a cluster does not serve by default'}`;
    return { ...atVersion, code: 'unserved-api', text, doubtful: !isClosed };
  }
  // Alpha and beta versions bring new kinds in each release.
  if (/alpha|beta/.test(version)) return undefined;
  const meant = closest(
    kind,
    inGroup.map((entry) => entry.kind),
  );
  return {
    code: 'unserved-api',
    path: ['kind'],
    atValue: true,
    text: ` is not a kind in ${apiVersion}`,
    hints: meant ? [`did you mean "${meant}"?`] : [],
    doubtful: meant?.toLowerCase() !== kind.toLowerCase(),
  };
}
