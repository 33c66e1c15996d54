import type { Bundle } from '../bundle.ts';
import { clusterName, objectMaker } from '../cluster-objects.ts';
import { clusterObjects } from './cluster.ts';
import { poolObjects } from './pool.ts';
import { type AksValues, LONGEST_NAME, SCHEMA } from './values.ts';

const STARTER = `apiVersion: wavesmith/v1
kind: App
namespace: clusters
components:
  - name: my-cluster
    bundle: aks
    values:
      region: westus2
      version: v1.33.5
      credentials: azure-credentials # a Secret that you create in this namespace
      pools:
        system: {mode: System, count: 2}
        apps:
          autoscaling: {min: 1, max: 5}
`;

export const aks: Bundle<AksValues> = {
  name: 'aks',
  summary: 'An AKS cluster and its node pools, through Cluster API',
  schema: SCHEMA,
  starter: { 'wavesmith.yaml': STARTER },
  render(input) {
    const values = { ...input.values, name: clusterName(input, LONGEST_NAME) };
    const make = objectMaker('aks', input);
    const pools = Object.entries(values.pools).flatMap(([name, pool]) => poolObjects(values, name, pool, make));
    return { manifests: [...input.sourced, ...clusterObjects(values, make), ...pools], overrides: [], diagnostics: [] };
  },
};
