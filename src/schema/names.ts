import type { Resource } from '../manifest/resource.ts';
import { mappingAt, stringAt } from '../manifest/value.ts';
import { dnsLabel, dnsSubdomain, type TextFormat, textFormat } from './engine/formats.ts';
import { type Fault, faultAt } from './fault.ts';

const API_SERVICE = 'apiregistration.k8s.io/APIService';

const pathSegment = textFormat('free of "/" and "%", and neither "." nor ".."', (name) => !/^\.\.?$|[/%]/.test(name));

const atMost = (longest: number): TextFormat =>
  textFormat(
    dnsSubdomain.expected.replace('253', String(longest)),
    (name) => name.length <= longest && dnsSubdomain.validate(name),
  );

/** Kinds whose names are not DNS subdomains. */
const RULES: ReadonlyMap<string, TextFormat> = new Map([
  ['Namespace', dnsLabel],
  ['Service', dnsLabel],
  ['apps/StatefulSet', dnsLabel],
  // Their names go into a label, and into the names of Jobs.
  ['batch/Job', atMost(63)],
  ['batch/CronJob', atMost(52)],
  ...[
    'Event',
    API_SERVICE,
    'certificates.k8s.io/CertificateSigningRequest',
    'networking.k8s.io/IPAddress',
    'policy/PodDisruptionBudget',
    'rbac.authorization.k8s.io/ClusterRole',
    'rbac.authorization.k8s.io/ClusterRoleBinding',
    'rbac.authorization.k8s.io/Role',
    'rbac.authorization.k8s.io/RoleBinding',
  ].map((kind) => [kind, pathSegment] as const),
]);

/** A kind with no schema at hand may come from an aggregated API, whose only sure rule is that names fit in a URL. */
export function nameFaults(resource: Resource, hasSchema: boolean): Fault[] {
  const { name, generateName, namespace } = mappingAt(resource.body, 'metadata');
  const faults: Fault[] = [];
  const check = (field: string, text: string, rule: TextFormat): void => {
    if (!rule.validate(text)) faults.push(faultAt('invalid-name', ['metadata', field], `must be ${rule.expected}`));
  };
  const rule = hasSchema ? ruleOf(resource) : pathSegment;
  if (typeof name === 'string' && name !== '') check('name', name, rule);
  // The server cuts a prefix to 58 characters, and adds five.
  else if (typeof generateName === 'string') check('generateName', `${generateName.slice(0, 58)}xxxxx`, rule);
  // The server ignores the namespace of a cluster-scoped object, and any kind with no schema could be one.
  if (hasSchema && resource.namespace !== '' && namespace === resource.namespace) {
    check('namespace', namespace, dnsLabel);
  }
  if (resource.groupKind === 'Service' && /^\d/.test(resource.name) && faults.length === 0) {
    const problem = 'must start with a letter, unless the cluster has relaxed Service names';
    faults.push(faultAt('invalid-name', ['metadata', 'name'], problem, { doubtful: true }));
  }
  if (resource.groupKind === API_SERVICE && hasSchema) {
    const expected = ['version', 'group'].map((field) => stringAt(resource.body, 'spec', field) ?? '').join('.');
    // With no version, it is a patch or has a fault of its own.
    check(
      'name',
      resource.name,
      textFormat(expected, (text) => text === expected || expected.startsWith('.')),
    );
  }
  return faults;
}

function ruleOf({ groupKind, body }: Resource): TextFormat {
  const hasOwnSelector = groupKind === 'batch/Job' && mappingAt(body, 'spec').manualSelector === true;
  return (!hasOwnSelector && RULES.get(groupKind)) || dnsSubdomain;
}
