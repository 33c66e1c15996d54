import { type Diagnostic, diagnose } from '../../diagnostics/diagnostic.ts';
import { at, label } from '../../manifest/resource.ts';
import { mappingAt } from '../../manifest/value.ts';
import type { Inventory } from '../inventory.ts';
import { AGENT_POOL, CARRIERS, MANAGED_CLUSTER } from './kinds.ts';
import { asoObjects } from './parts.ts';

/** The settings that the other checks read, and a few that are easy to misspell. */
const KNOWN = [
  {
    kind: AGENT_POOL,
    under: [],
    fields: `azureName mode owner count vmSize osType osSKU osDiskSizeGB maxPods availabilityZones enableAutoScaling
      minCount maxCount scaleSetPriority orchestratorVersion nodeLabels nodeTaints`,
  },
  {
    kind: MANAGED_CLUSTER,
    under: [],
    fields: 'azureName owner location dnsPrefix kubernetesVersion agentPoolProfiles networkProfile',
  },
  {
    kind: MANAGED_CLUSTER,
    under: ['networkProfile'],
    fields: 'podCidr serviceCidr dnsServiceIP networkPlugin networkPolicy',
  },
];

/** The API server takes anything in an embedded object, and the app may not have imported the operator's schemas. */
export function* checkSpelling(inventory: Inventory): Iterable<Diagnostic> {
  const embedded = asoObjects(inventory).filter(({ holder }) => CARRIERS.includes(holder.groupKind));
  for (const { groupKind, holder, spec, specPath } of embedded) {
    for (const { under, fields } of KNOWN.filter(({ kind }) => kind === groupKind)) {
      const known = fields.split(/\s+/);
      for (const key of Object.keys(mappingAt(spec, ...under))) {
        const meant = known.find((field) => field !== key && field.toLowerCase() === key.toLowerCase());
        if (!meant) continue;
        const message = `${label(holder)} embeds "${key}", which Azure Service Operator does not know`;
        yield diagnose('unknown-field', message, {
          where: at(holder, [...specPath, ...under, key]),
          hints: [`did you mean "${meant}"?`],
          severity: 'error',
        });
      }
    }
  }
}
