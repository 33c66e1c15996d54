import { describe, expect, test } from 'vitest';
import { wavesmith } from '../support/cli.ts';

const VALUE = '8675309';
const HEAD = 'apiVersion: v1\nkind: Secret\nmetadata: {name: db}\n';

const SLIPS = {
  'data that is not base64': `${HEAD}data: {password: ${VALUE}!}`,
  'a number for a string': `${HEAD}stringData: {pin: ${VALUE}}`,
  'a list for a string': `${HEAD}stringData: {pin: [${VALUE}]}`,
  'text for a mapping': `${HEAD}data: pin=${VALUE}`,
  'a value at the top level': `${HEAD}pin: "${VALUE}"`,
  'a key that is not allowed': `${HEAD}stringData: {"my pin": "${VALUE}"}`,
  'a value that ran into its key': `${HEAD}stringData: {pin=${VALUE}}`,
  'a value that ran into its key, before a colon': `${HEAD}stringData:\n  pin=${VALUE}: 1`,
  'a bad name on the same line': `{apiVersion: v1, kind: Secret, metadata: {name: DB}, data: {pin: "${VALUE}="}}`,
  'the wrong API version': `{apiVersion: apps/v1, kind: Secret, metadata: {name: db}, data: {pin: "${VALUE}="}}`,
  'a Secret inside another object': `
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureASOManagedCluster
metadata: {name: aks}
spec:
  resources:
    - {apiVersion: v1, kind: Secret, metadata: {name: db}, data: {pin: ${VALUE}}}`,
};

describe.each(['text', 'json', 'sarif', 'github'])('a report as %s', (output) => {
  test.each(Object.entries(SLIPS))("keeps a Secret's value to itself, for %s", async (_, stdin) => {
    const { stdout, stderr } = await wavesmith(['check', '-', '--output', output], { stdin });
    expect(stdout).toMatch(/Secret\/db/i);
    expect(stdout + stderr).not.toContain(VALUE);
  });
});

test('a value that is not base64 is told where plain text goes', async () => {
  const { stdout } = await wavesmith(['check', '-'], { stdin: SLIPS['data that is not base64'] });
  expect(stdout).toContain('stringData');
});
