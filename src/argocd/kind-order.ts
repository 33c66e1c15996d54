import type { Resource } from '../manifest/resource.ts';

const KINDS_IN_ORDER = `Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret ConfigMap StorageClass PersistentVolume PersistentVolumeClaim CustomResourceDefinition
  ClusterRole ClusterRoleBinding Role RoleBinding Service DaemonSet Pod ReplicationController ReplicaSet Deployment
  HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService`.split(/\s+/);

const positions = new Map(KINDS_IN_ORDER.map((kind, index) => [kind, index]));

/** Argo CD pulls these forward to their first user, across phases too. */
export function isHoisted({ groupKind }: Resource): boolean {
  return groupKind === 'Namespace' || groupKind === 'apiextensions.k8s.io/CustomResourceDefinition';
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The order in which Argo CD applies the objects of one wave: known kinds first, then all others by name. */
export function compareApplyOrder(a: Resource, b: Resource): number {
  const byKind =
    a.kind === b.kind ? 0 : (positions.get(a.kind) ?? positions.size) - (positions.get(b.kind) ?? positions.size);
  return byKind || compareText(a.name, b.name) || compareText(a.id, b.id);
}
