import type { Pack } from '../pack.ts';
import { addOnRules, addOnsWithTheirClusters } from './add-ons.ts';
import { clusterRules } from './cluster-rules.ts';
import { EVERY_KIND } from './kinds.ts';
import { machineRules } from './machine-rules.ts';
import { providerRules } from './provider-rules.ts';

export const clusterApi: Pack = {
  name: 'cluster-api',
  kinds: [
    { kind: EVERY_KIND, neverReplace: 'Cluster API keeps owners, finalizers and endpoints in the live object' },
    ...clusterRules,
    ...machineRules,
    ...addOnRules,
    ...providerRules,
  ],
  links: [addOnsWithTheirClusters],
};
