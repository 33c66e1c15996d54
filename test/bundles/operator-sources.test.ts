import { expect, test } from 'vitest';
import { toYamlStream } from '../../src/manifest/print.ts';
import { make } from '../support/kubernetes.ts';
import { lacks } from '../support/needs.ts';
import { deployment, renderBundle, WATCH_OWN } from '../support/operators.ts';

test.skipIf(lacks('helm'))('the camel-k bundle follows the values of its chart', async () => {
  const env = [WATCH_OWN, { name: 'OPERATOR_ID', value: 'id-{{ .Values.id }}' }];
  const files = {
    'chart/Chart.yaml': 'apiVersion: v2\nname: operator\nversion: 1.0.0\n',
    'chart/templates/all.yaml': toYamlStream([deployment('operator', { image: 'apache/camel-k:2.10.1', env })]),
  };
  const component = { path: 'chart', helm: { values: { id: 'blue' } } };
  const { names, codes } = await renderBundle('camel-k', { registry: { address: 'r' } }, { files, component });
  expect(names).toEqual(['Deployment/operator', 'IntegrationPlatform/id-blue', 'Namespace/shop']);
  expect(codes).toEqual([]);
});

test.skipIf(lacks('kustomize')).each([
  ['shop', false],
  ['elsewhere', true],
])('the awx bundle with its kustomization in %s is unwatched: %s', async (namespace, isUnwatched) => {
  const operator = deployment('operator', { image: 'quay.io/ansible/awx-operator:latest', env: [WATCH_OWN] });
  const files = {
    'operator/kustomization.yaml': `namespace: ${namespace}\nresources: [all.yaml]\n`,
    'operator/all.yaml': toYamlStream([make('Namespace', 'system'), operator]),
  };
  const { get, codes } = await renderBundle('awx', {}, { files, component: { path: 'operator' } });
  expect(get('Deployment/operator').spec.template.spec.containers[0].image).toMatch(/:2\.19\.1$/);
  expect(codes.includes('unwatched-namespace')).toBe(isUnwatched);
});
