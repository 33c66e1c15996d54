import { groupBy } from '../../manifest/group-by.ts';
import { atValue, label, type Resource } from '../../manifest/resource.ts';
import { type Selected, select } from '../../manifest/select.ts';
import type { Inventory } from '../inventory.ts';
import type { Link } from '../link.ts';
import { resolve } from '../references/resolve.ts';
import { isCustom } from './built-in.ts';
import { backendsOf, podsOf } from './pods.ts';

const LABEL = '[a-z][a-z0-9-]{0,62}';
/** A URL, a `host:port`, or a name under `.svc`. */
const SERVICE_ADDRESS = new RegExp(
  `(?:^(?=[^:/]{1,300}:\\d+$|[^:/]{1,130}\\.svc\\b)|://(?:[^/@]{1,200}@)?)(${LABEL})(?:\\.(${LABEL})(?:\\.svc[a-z.]{0,60})?)?(?:[:/]|$)`,
);

/** An address in a setting is weak evidence, so it only keeps a server from coming after its client. */
export function* serversBeforeClients(inventory: Inventory): Iterable<Link> {
  const calls = [...settingsOf(inventory)].flatMap(([client, { value, path }]) => {
    const [, name, namespace] = (typeof value === 'string' && SERVICE_ADDRESS.exec(value)) || [];
    if (name === undefined) return [];
    const { targets, producers } = resolve(inventory, client, { kinds: ['Service'], name, namespace, rule: {} });
    return [...targets, ...producers].map((server) => ({ client, server, path }));
  });
  for (const [server, group] of groupBy(calls, (call) => call.server)) {
    const before = server.groupKind === 'Service' ? backendsOf(inventory, server) : [server];
    const [only] = group.length === 1 ? group : [];
    const reason = { text: `it holds the address of ${label(server)}`, where: only && atValue(only.client, only.path) };
    yield { before, after: group.map(({ client }) => client), order: 'exists', rank: 'preference', reason };
  }
}

function* settingsOf(inventory: Inventory): Iterable<[Resource, Selected]> {
  for (const { owner, spec, path: base } of podsOf(inventory)) {
    for (const { value, path } of select(spec, 'containers[].env[].value'))
      yield [owner, { value, path: base.concat(path) }];
  }
  for (const resource of inventory.resources) {
    if (!isCustom(resource) || inventory.trait(resource, 'passive')) continue;
    for (const setting of select(resource.body, 'spec.**')) yield [resource, setting];
  }
}
