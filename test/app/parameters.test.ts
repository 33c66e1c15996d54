import { describe, expect, test } from 'vitest';
import { assign } from '../../src/app/parameters/assign.ts';
import { pathOfName } from '../../src/app/parameters/parameter.ts';
import { readPluginParameters } from '../../src/app/parameters/plugin.ts';
import { toJson } from '../../src/manifest/json.ts';
import { loadWith } from './support.ts';

const SCHEMA = {
  type: 'object',
  additionalProperties: false,
  properties: {
    text: { type: 'string' },
    count: { type: 'integer' },
    ratio: { type: 'number' },
    on: { type: 'boolean' },
    either: { type: ['string', 'boolean'] },
    ports: { type: 'array', items: { type: 'integer' } },
    mirrors: { type: 'array', items: { type: 'object', properties: { url: { type: 'string' } } } },
    labels: { type: 'object', additionalProperties: { type: 'string' } },
    free: { type: 'object' },
  },
};

function set(name, value, present = {}) {
  const values = { value: present, origin: { locate: () => ({ file: 'file' }) }, assigned: [] };
  return assign(values, SCHEMA, { name, value }, pathOfName({ name, value }));
}

describe('text takes the type of the value that it sets', () => {
  test.each([
    ['text', '2.10', '2.10'],
    ['text', 'no', 'no'],
    ['text', '[x]', '[x]'],
    ['count', '-3', -3],
    ['ratio', '0.50', 0.5],
    ['on', 'False', false],
    ['either', 'true', true],
    ['either', 'no', 'no'],
    ['ports', '80, 443', [80, 443]],
    ['ports', '[80]', [80]],
    ['ports', '', []],
    ['ports', ['80'], [80]],
    ['ports[0]', '80', [80]],
    ['mirrors', ['{"url": "a"}'], [{ url: 'a' }]],
    ['mirrors.0.url', '1', [{ url: '1' }]],
    ['labels', { 'a.b/c': '1' }, { 'a.b/c': '1' }],
    ['labels["a.b/c"]', 'true', { 'a.b/c': 'true' }],
    ['labels.a\\.b', 'x', { 'a.b': 'x' }],
    ['free', { a: '1', b: '2.10', c: '007', d: 'no', e: 'true' }, { a: 1, b: '2.10', c: '007', d: 'no', e: true }],
    ['free', { a: '"1"', b: '[1]', c: '{{ x }}' }, { a: '1', b: [1], c: '{{ x }}' }],
    ['free.a', '9007199254740993', { a: 9007199254740993n }],
  ])('%s=%j', (name, value, expected) => {
    expect(Object.values(set(name, value).value)).toEqual([expected]);
  });

  test.each([
    ['count', '010', 'must be a whole number'],
    ['count', '', 'must be a whole number'],
    ['on', 'maybe', 'must be true or false'],
    ['labels', 'a=b', 'must be a mapping'],
    ['ports', '[80', 'must be a list'],
    ['ports[1]', '80', 'has no item 1'],
    ['text.deeper', 'x', 'text has no value "deeper"'],
    ['constructor', 'x', 'has no value "constructor"'],
    ['a..b', 'x', 'is not the name of a value'],
  ])('%s=%j is refused', (name, value, message) => {
    expect(() => set(name, value)).toThrow(message);
  });
});

test('a map adds its keys, a list replaces, and only what was set is blamed on the parameter', () => {
  const present = { labels: { a: '1' }, ports: [1, 2] };
  const { value, origin } = set('labels', { b: '2' }, present);
  expect(value.labels).toEqual({ a: '1', b: '2' });
  expect([origin.locate(['labels', 'a']).file, origin.locate(['labels', 'b']).file]).toEqual([
    'file',
    'parameter labels',
  ]);
  expect(set('ports', ['3'], present).value.ports).toEqual([3]);
  expect(present).toEqual({ labels: { a: '1' }, ports: [1, 2] });
});

test('__proto__ is an ordinary key', () => {
  expect(toJson(set('free.__proto__.polluted', '1').value)).toBe('{"free":{"__proto__":{"polluted":1}}}');
  expect(toJson(set('free', JSON.parse('{"__proto__": "x"}')).value)).toBe('{"free":{"__proto__":"x"}}');
  expect({}.polluted).toBeUndefined();
});

describe('in an app', () => {
  const lines = `namespace: shop
components:
- {name: camel, bundle: camel-k, values: {channel: file}}
- {name: plain, path: a.yaml}
environments: {prod: {components: {camel: {values: {channel: prod}}}}}`;
  const channelWith = async (options) =>
    (await loadWith(lines, options)).app.manifests.find(({ body }) => body.kind === 'Subscription').body.spec.channel;

  test('a parameter beats the environment, which beats the file', async () => {
    expect(await channelWith({})).toBe('file');
    expect(await channelWith({ environment: 'prod' })).toBe('prod');
    expect(await channelWith({ environment: 'prod', params: { 'camel.channel': '2.10' } })).toBe('2.10');
  });

  test.each([
    ['camle.channel', 'unknown-component', 'did you mean "camel"?'],
    ['channel', 'unknown-component', 'as in camel.channel'],
    ['camel.chanel', 'invalid-parameter', 'did you mean "channel"?'],
    ['camel.catalog', 'invalid-value', 'openshift'],
    ['camel', 'invalid-parameter', 'one field at a time'],
    ['plain.replicas', 'invalid-parameter', 'a patch'],
  ])('%s is blamed for its mistake', async (name, code, hint) => {
    const { said, hints } = await loadWith(lines, { params: { [name]: 'x' } });
    expect(said).toEqual([expect.stringContaining(`parameter ${name} ${code}`)]);
    expect(hints.join()).toContain(hint);
  });
});

describe('ARGOCD_APP_PARAMETERS', () => {
  test.each([undefined, '', 'null', '[]', '[{"name": "a.b"}]', '[{"name": "env", "string": ""}]'])(
    '%j is none',
    (json) => {
      expect(readPluginParameters(json)).toEqual({ strict: false, parameters: [] });
    },
  );

  test('env and strict are settings, and the rest are values', () => {
    const given = [
      { name: 'env', string: 'prod' },
      { name: 'strict', string: 'true' },
      { name: 'a.list', string: '', array: ['x'] },
      { name: 'a.map', map: { k: 'v' } },
    ];
    expect(readPluginParameters(JSON.stringify(given))).toEqual({
      environment: 'prod',
      strict: true,
      parameters: [
        { name: 'a.list', value: ['x'] },
        { name: 'a.map', value: { k: 'v' } },
      ],
    });
  });

  test.each([
    '[{"name": "a", "string": "hunter2"',
    '{}',
    '[{"name": "a", "array": [1]}]',
    '[{"name": "a", "string": "hunter2", "array": ["x"]}]',
    '[{"name": "strict", "string": "hunter2"}]',
    '[{"name": "env", "array": ["hunter2"]}]',
  ])('%s is refused, and not quoted', (json) => {
    expect(() => readPluginParameters(json)).toThrow(/^(?!.*hunter2).*parameter/);
  });
});
