import { diagnose, InputError } from '../diagnostics/diagnostic.ts';
import { at, type Manifest, splitApiVersion } from '../manifest/resource.ts';
import { type Mapping, type Path, stringAt } from '../manifest/value.ts';
import { BUNDLE_ANNOTATION } from '../packs/cluster-api/severity.ts';
import type { BundleInput } from './bundle.ts';
import { type Draft, from, manifestFrom } from './caused.ts';

export const CLUSTER_API = 'cluster.x-k8s.io/v1beta2';

export const DNS_LABEL = '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$';

export const CIDR = { type: 'string', pattern: '^\\d{1,3}(\\.\\d{1,3}){3}/\\d{1,2}$' };

/** A /28 is the smallest network that has a tenth address, for DNS. */
export const SERVICE_CIDR = { type: 'string', pattern: '^\\d{1,3}(\\.\\d{1,3}){3}/(1?\\d|2[0-8])$' };

export const TAINTS = {
  type: 'array',
  items: { type: 'string', pattern: '^[\\w./-]+(=[\\w.-]*)?:(NoSchedule|PreferNoSchedule|NoExecute)$' },
  description: 'Taints for each node, as key=value:Effect.',
};

/** The schema limits `name`, but cannot see the component's, which stands in for it. */
export function clusterName(
  { values, name, origin }: BundleInput<{ readonly name?: string }>,
  longest: number,
): string {
  if (values.name !== undefined || name.length <= longest) return values.name ?? name;
  const message = `the cluster would take its component's name, which has ${name.length} characters where ${longest} fit`;
  const hints = ['shorten it, or set the value "name"'];
  throw new InputError(diagnose('cluster-name-length', message, { where: at({ origin }), hints }));
}

interface ObjectDraft {
  readonly apiVersion: string;
  readonly kind: string;
  readonly name: string;
  readonly annotations?: Readonly<Record<string, Draft>>;
  readonly spec: Draft;
}

/** Makes an object that the value at `cause` asked for. */
export type MakeObject = (cause: string | Path, draft: ObjectDraft) => Manifest;

export function objectMaker(bundle: string, { origin, namespace }: BundleInput<unknown>): MakeObject {
  return (cause, { apiVersion, kind, name, annotations, spec }) => {
    const metadata = {
      name: from(cause || 'name', name),
      namespace,
      annotations: { [BUNDLE_ANNOTATION]: bundle, ...annotations },
    };
    return manifestFrom(origin, cause, { apiVersion, kind, metadata, spec });
  };
}

/** A v1beta2 reference, which names no version and so survives the provider's upgrades. */
export function referenceTo({ body }: Manifest): Mapping {
  return {
    apiGroup: splitApiVersion(stringAt(body, 'apiVersion') ?? '').group,
    kind: stringAt(body, 'kind') ?? '',
    name: stringAt(body, 'metadata', 'name') ?? '',
  };
}

/** Cluster API's webhooks add the `v`, and the object would then differ from Git for ever. */
export function withV(version: string): string {
  return version.replace(/^v?/, 'v');
}
