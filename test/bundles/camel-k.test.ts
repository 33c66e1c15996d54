import { describe, expect, test } from 'vitest';
import { toYamlStream } from '../../src/manifest/print.ts';
import { SHARED } from '../support/files.ts';
import { lacks } from '../support/needs.ts';
import { camel, deployment, renderBundle, WATCH_OWN } from '../support/operators.ts';

const PLATFORM = 'IntegrationPlatform/camel-k';
const render = (values = {}, more = {}) =>
  renderBundle('camel-k', { registry: { address: 'registry.example.com' }, ...values }, more);
const flows = [{ from: { uri: 'kamelet:ticker', steps: [{ to: 'log:info' }] } }];
const EVERYTHING = {
  registry: { address: 'registry.example.com', organization: 'team', secret: 'push', ca: 'ca', insecure: false },
  build: { baseImage: 'registry.example.com/jdk:17', publishStrategy: 'Jib', runtimeVersion: '3.2.0', timeout: '10m' },
  traits: { logging: { level: 'DEBUG' } },
  maven: {
    mirrors: [{ id: 'a', url: 'https://maven.example.com' }],
    caSecrets: [{ name: 'maven-ca' }],
    properties: { a: 'b' },
  },
  kamelets: { ticker: { type: 'source', spec: { template: { from: { uri: 'timer:a' } } } } },
  integrations: { tick: { spec: { flows } } },
  pipes: { relay: { spec: { source: { uri: 'timer:a' }, sink: { uri: 'log:info' } } } },
};

describe('the operator', () => {
  test('comes from OperatorHub, for its own namespace, before the platform and what runs on it', async () => {
    const { codes, get, wave } = await render(EVERYTHING);
    expect(codes).toEqual([]);
    expect(get('Subscription/camel-k').spec).toMatchObject({ source: 'operatorhubio-catalog', channel: 'stable-v2' });
    expect(get('OperatorGroup/shop').spec).toEqual({ targetNamespaces: ['shop'] });
    expect(['Subscription/camel-k', PLATFORM, 'Kamelet/ticker', 'Integration/tick', 'Pipe/relay'].map(wave)).toEqual([
      0, 1, 1, 2, 2,
    ]);
  });

  test.each([
    [{ version: '1.12.1' }, { channel: 'stable-1.12' }],
    [
      { channel: 'latest', startingCSV: 'camel-k-operator.v2.9.0' },
      { channel: 'latest', startingCSV: 'camel-k-operator.v2.9.0' },
    ],
    [
      { catalog: 'openshift', package: 'red-hat-camel-k' },
      { source: 'redhat-operators', sourceNamespace: 'openshift-marketplace' },
    ],
    [{ catalogSource: { name: 'mirror' } }, { source: 'mirror', sourceNamespace: 'olm' }],
    [{ approval: 'Manual' }, { installPlanApproval: 'Manual' }],
    [{ operatorId: 'blue' }, { config: { env: [{ name: 'KAMEL_OPERATOR_ID', value: 'blue' }] } }],
  ])('follows %j', async (values, spec) => {
    const { objects } = await render(values);
    expect(objects.find(({ kind }) => kind === 'Subscription').spec).toMatchObject(spec);
  });

  test('for all namespaces lives in the global one, with its platform and no OperatorGroup', async () => {
    const { objects, codes } = await render({
      catalog: 'openshift',
      watch: 'all',
      integrations: { tick: { spec: { flows } } },
    });
    expect(objects.map(({ kind, metadata }) => `${kind} ${metadata.namespace ?? metadata.name}`).sort()).toEqual([
      'Integration shop',
      'IntegrationPlatform openshift-operators',
      'Namespace shop',
      'Subscription openshift-operators',
    ]);
    expect(codes).toEqual([]);
  });

  test('for all namespaces, from one of its own, gets a group without targets', async () => {
    const { get } = await render({ watch: 'all', operatorNamespace: 'camel' });
    expect(get('OperatorGroup/camel').spec).toBeUndefined();
  });

  test('that is there already is left alone', async () => {
    expect((await render({ install: 'existing' })).names).toEqual([PLATFORM]);
  });

  test('from its own manifests tells its version, and gives up its platform', async () => {
    const operator = deployment('camel-k-operator', { image: 'apache/camel-k:1.12.1', env: [WATCH_OWN] });
    const files = { 'operator/all.yaml': toYamlStream([operator, camel('IntegrationPlatform', 'camel-k')]) };
    const { names, get, wave } = await render({ pipes: EVERYTHING.pipes }, { files, component: { path: 'operator' } });
    expect(names).toEqual(['Deployment/camel-k-operator', PLATFORM, 'KameletBinding/relay', 'Namespace/shop']);
    expect(get(PLATFORM).spec.build.registry.address).toBe('registry.example.com');
    expect(wave('KameletBinding/relay')).toBeGreaterThan(wave(PLATFORM));
  });
});

describe('the platform', () => {
  test.each([
    ['shared', ['ServerSideApply=true']],
    ['takeover', ['Replace=true']],
    ['none', []],
  ])('under ownership %s gets %j', async (ownership, expected) => {
    const { options } = await render({ ownership });
    expect(options(PLATFORM).filter((option) => !option.startsWith('Skip'))).toEqual(expected);
  });

  test('keeps the text of a mirror as text', async () => {
    const { get } = await render({ maven: { mirrors: [{ id: '</id>', url: 'https://m.example.com/?a&b' }] } });
    const xml = get('ConfigMap/camel-k-maven-settings').data['settings.xml'];
    expect(xml).toContain('<id>&#60;/id&#62;</id>');
    expect(xml).toContain('<url>https://m.example.com/?a&#38;b</url>');
  });

  test('takes its settings from a Secret', async () => {
    const { get, names } = await render({ maven: { settingsSecret: { name: 'maven' } } });
    expect(get(PLATFORM).spec.build.maven).toEqual({
      settings: { secretKeyRef: { name: 'maven', key: 'settings.xml' } },
    });
    expect(names).not.toContain('ConfigMap/camel-k-maven-settings');
  });
});

test('Argo CD gets rights over Camel K in the namespace, and nothing more', async () => {
  const { get, names } = await render({ argocd: { namespace: 'gitops' } });
  expect(get('Namespace/shop').metadata.labels).toEqual({ 'argocd.argoproj.io/managed-by': 'gitops' });
  expect(get('Role/shop-camel-k-argocd').rules).toMatchObject([{ apiGroups: ['camel.apache.org'] }]);
  expect(get('RoleBinding/shop-camel-k-argocd').subjects).toMatchObject([
    { name: 'gitops-argocd-application-controller', namespace: 'gitops' },
  ]);
  expect(names.filter((name) => name.startsWith('Cluster'))).toEqual([]);
});

test.each([
  [{ install: 'manifests' }, 'unusable-values', '"install"'],
  [
    { maven: { mirrors: EVERYTHING.maven.mirrors, settingsSecret: { name: 'a' } } },
    'unusable-values',
    '"settingsSecret"',
  ],
  [{ maven: { settingsFile: 'gone.xml' } }, 'unreadable-file', '"settingsFile"'],
  [{ integrations: { tick: { files: ['gone.yaml'] } } }, 'unreadable-file', '"gone.yaml"'],
  [{ integrations: { tick: { spec: {} } }, platform: false, version: '2.10.1' }, 'missing-platform', '"tick"'],
  [{ approval: 'Manual' }, 'manual-approval', '"approval"'],
  [{ registry: {} }, 'missing-registry', '"registry"'],
])('%j draws %s, at the value', async (values, code, line) => {
  const { codes, stderr } = await render(values);
  expect(codes).toEqual([code]);
  expect(stderr).toMatch(new RegExp(`^\\s*\\d+ \\|\\s+${line}`, 'm'));
});

test('needs a namespace', async () => {
  expect(await render({}, { app: { namespace: undefined } })).toMatchObject({ code: 1, codes: ['unusable-values'] });
});

describe.skipIf(lacks('shared'))('against the real CRDs', () => {
  test.each(['1.12.1', '2.1.0', '2.10.1'])('every value is valid in %s', async (version) => {
    const args = [
      '--strict',
      '--schemas',
      `${SHARED}/crds/camel-k/v${version}`,
      '--schemas',
      `${SHARED}/crds/olm-v0/v0.45.0`,
    ];
    expect(await render({ ...EVERYTHING, version, operatorId: 'blue' }, { args })).toMatchObject({
      code: 0,
      codes: [],
    });
    expect((await render({ version, traits: { logging: { level: 1 } } }, { args })).code).toBe(1);
  });
});
