import { describe, expect, test } from 'vitest';
import { asHook, custom, definition, inNamespace, make, withOptions } from '../support/kubernetes.ts';
import { planOf } from '../support/plan.ts';

const SKIP = 'SkipDryRunOnMissingResource=true';
const SERVER_SIDE = 'ServerSideApply=true';
const KEEP = ['Prune=false', 'Delete=false'];

const widget = custom('example.com/v1 Widget', 'w');
const crd = definition('example.com', 'Widget');

/** The options of the first object, where Widgets follow `rule` and `override`. */
async function optionsOf(objects, rule = {}, override = undefined) {
  const overrides = override ? [{ target: { kind: 'Widget' }, where: () => ({}), ...override }] : [];
  const { options } = await planOf(objects, {
    intent: { kinds: [{ kind: 'example.com/Widget', ...rule }], overrides },
  });
  return options(`${objects[0].kind}/${objects[0].metadata.name}`);
}

describe('SkipDryRunOnMissingResource', () => {
  test('goes on a custom resource whose CRD is not in the app', async () => {
    expect(await optionsOf([widget])).toEqual([SKIP]);
    expect(await optionsOf([widget, crd])).toEqual([]);
  });

  test('tells built-in groups from those that only look it', async () => {
    expect(await optionsOf([custom('networking.k8s.io/v1 NetworkPolicy', 'n')])).toEqual([]);
    expect(await optionsOf([custom('gateway.networking.k8s.io/v1 Gateway', 'g')])).toEqual([SKIP]);
  });

  test('is merged after what is written, and not against it', async () => {
    expect(await optionsOf([withOptions('PruneLast=true, Validate=false', widget)])).toEqual([
      'PruneLast=true',
      'Validate=false',
      SKIP,
    ]);
    expect(await optionsOf([withOptions('SkipDryRunOnMissingResource=false', widget)])).not.toContain(SKIP);
  });
});

describe('an operator-owned object', () => {
  const owned = { operatorOwned: 'its operator writes to it' };

  test.each([
    [undefined, [SERVER_SIDE]],
    ['shared', [SERVER_SIDE]],
    ['takeover', ['Replace=true']],
    ['none', []],
  ])('with ownership %s gets %j', async (ownership, options) => {
    expect(await optionsOf([widget, crd], owned, { ownership })).toEqual(options);
  });

  test.each(['Replace=true', 'ServerSideApply=true', 'ServerSideApply=false', 'Force=true'])(
    'keeps a written %s alone',
    async (option) => {
      for (const ownership of ['shared', 'takeover']) {
        expect(await optionsOf([withOptions(option, widget), crd], owned, { ownership })).toEqual([option]);
      }
    },
  );

  test.each([null, { build: { registry: null } }])(
    'is not applied server-side with the spec %j, which would be refused',
    async (spec) => {
      const { options, diagnostics } = await planOf([{ ...widget, spec }, crd], {
        intent: { kinds: [{ kind: 'example.com/Widget', ...owned }] },
      });
      expect(options('Widget/w')).toEqual([]);
      expect(diagnostics).toMatchObject([{ code: 'null-field', severity: 'note' }]);
    },
  );

  test('may have nulls in its metadata and status', async () => {
    const exported = make('example.com/v1 Widget', 'w', { metadata: { creationTimestamp: null }, status: null });
    expect(await optionsOf([exported, crd], owned)).toEqual([SERVER_SIDE]);
  });
});

describe('size', () => {
  const holding = (text) => make('ConfigMap', 'big', { data: { text } });

  test.each([
    ['just under the limit', 'a'.repeat(255_000), []],
    ['within the margin', 'a'.repeat(261_000), [SERVER_SIDE]],
    ['of what Go escapes', '<&>'.repeat(15_000), [SERVER_SIDE]],
    ['of three-byte characters', '€'.repeat(90_000), [SERVER_SIDE]],
    ['of lines that are larger only as YAML', 'a\n'.repeat(80_000), []],
  ])('%s', async (_, text, options) => {
    expect(await optionsOf([holding(text)])).toEqual(options);
  });

  test('counts other annotations twice, since they are also in the copy', async () => {
    expect(
      await optionsOf([make('ConfigMap', 'big', { metadata: { annotations: { a: 'a'.repeat(140_000) } } })]),
    ).toEqual([SERVER_SIDE]);
  });
});

describe('an irreplaceable object', () => {
  const precious = { irreplaceable: 'it holds the key' };

  test('is guarded, with its Namespace and no other', async () => {
    expect(await optionsOf([widget, crd], precious)).toEqual(KEEP);
    expect(await optionsOf([make('Namespace', 'vault'), inNamespace('vault', widget)], precious)).toEqual(KEEP);
    expect(await optionsOf([make('Namespace', 'other'), inNamespace('vault', widget)], precious)).toEqual([]);
  });

  test('may be the target of a reference', async () => {
    const rule = { references: [{ to: 'Secret', path: 'spec.key', ...precious }] };
    expect(await optionsOf([make('Secret', 'k'), { ...widget, spec: { key: 'k' } }], rule)).toEqual(KEEP);
  });

  test('gets confirm only on request, and nothing if the user says so', async () => {
    expect(await optionsOf([widget, crd], precious, { protection: 'confirm' })).toEqual([
      'Prune=confirm',
      'Delete=confirm',
    ]);
    expect(await optionsOf([widget, crd], precious, { protection: 'none' })).toEqual([]);
  });

  test('keeps a written choice', async () => {
    expect(await optionsOf([withOptions('Prune=confirm', widget), crd], precious)).toEqual([
      'Prune=confirm',
      'Delete=false',
    ]);
  });

  test('is not guarded as a hook, which Argo CD must delete to run again', async () => {
    expect(await optionsOf([asHook('Sync', widget), crd], precious)).toEqual([]);
  });
});
