import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { limits } from '../../src/diagnostics/limits.ts';
import { toJson } from '../../src/manifest/json.ts';
import { toYamlStream } from '../../src/manifest/print.ts';
import { wavesmith } from '../support/cli.ts';
import { folderWith, ROOT } from '../support/files.ts';
import { withOptions } from '../support/kubernetes.ts';
import { gadget, gadgetCrd, object, read, WIDGETS, widget } from './support.ts';

const STORE = '.wavesmith/schemas';
const WIDGET = `${STORE}/example.com_Widget.schema`;
const GADGET = `${STORE}/example.com_Gadget.schema`;
const GADGETS = gadgetCrd({ type: 'string' });
const BOTH = `${WIDGETS}---\n${toYamlStream([GADGETS])}`;
const SLIP = toYamlStream([withOptions('Replace=true', widget({ sise: 2 }))]);
const FORMAT_1 = readFileSync(join(ROOT, 'test/schema/fixtures/format-1.schema'), 'utf8');

async function imported(args: string[], { files = {}, cwd = folderWith(files), ...settings } = {}) {
  const result = await wavesmith(['schemas', 'import', ...args], { cwd, ...settings });
  return { ...result, cwd, text: (path = WIDGET) => readFileSync(join(cwd, path), 'utf8') };
}

describe('schemas import', () => {
  test('stores a schema that render then uses, and does not render', async () => {
    const cwd = folderWith({ 'crd.yaml': WIDGETS, 'app/widget.yaml': SLIP });
    expect(await wavesmith(['render', 'app'], { cwd })).toMatchObject({ code: 0 });
    expect(await imported(['crd.yaml', 'app'], { cwd })).toMatchObject({
      code: 0,
      stdout: `app/${WIDGET}\n`,
      stderr: '',
    });
    for (const path of ['app', 'app/widget.yaml']) {
      const { code, stdout, stderr } = await wavesmith(['render', path], { cwd });
      expect([code, stdout, stderr]).toEqual([1, '', expect.stringContaining('did you mean "size"?')]);
    }
    const { stdout } = await wavesmith(['render', 'app'], {
      cwd: folderWith({ [`app/${WIDGET}`]: FORMAT_1, 'app/a.yaml': toJson(widget()) }),
    });
    expect(read(stdout).manifests.map(({ body }) => body.kind)).toEqual(['Widget']);
  });

  test('leaves out prose and whatever came from a cluster, but not a field named like prose', async () => {
    const [{ body }] = read(WIDGETS).manifests;
    const conversion = { strategy: 'Webhook', webhook: { clientConfig: { caBundle: 'aGk=' } } };
    const live = {
      ...body,
      metadata: { ...body.metadata, uid: 'a1' },
      spec: { ...body.spec, conversion },
      status: { a: 1 },
    };
    const text = (await imported(['-'], { stdin: toJson(live) })).text();
    expect(text).not.toMatch(/thing to test|named like|caBundle|"a1"|"a":1/);
    expect(text).toContain('"description":{"type":"string"}');
    expect(text).toContain('"strategy":"Webhook"');
  });

  const [{ body: crd }] = read(WIDGETS).manifests;
  test.each([
    ['stdin', '-', WIDGETS],
    ['a release file with other objects', 'in.yaml', `${toYamlStream([object('v1', 'Namespace')])}---\n${WIDGETS}`],
    ["kubectl's List", 'in.json', JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [crd] }, null, '\t')],
    ['CRLF and a BOM', 'in.YML', `\ufeff${WIDGETS.replaceAll('\n', '\r\n')}`],
    ['UTF-16', 'in.yaml', Buffer.from(`\ufeff${WIDGETS}`, 'utf16le')],
  ])('stores the same bytes from %s', async (_, source, content) => {
    const clean = await imported(['in.yaml'], { files: { 'in.yaml': WIDGETS } });
    const other = await imported([source], source === '-' ? { stdin: content } : { files: { [source]: content } });
    expect(other.text()).toBe(clean.text());
  });

  test('finds the CRDs anywhere under a folder, and passes over other files', async () => {
    const files = {
      'chart/crds/widgets.YAML': WIDGETS,
      'chart/more/deep/gadgets.json': toJson(GADGETS),
      'chart/templates/role.yaml': '{{- if .Values.rbac }}\nkind: Role\n{{- end }}',
      'chart/README.md': 'kind: CustomResourceDefinition: [',
    };
    expect(await imported(['chart'], { files })).toMatchObject({
      code: 0,
      stdout: `${WIDGET}\n${GADGET}\n`,
      stderr: '',
    });
  });

  test.each(['Gadget', 'example.com/Gadget', 'example.*/G*'])('stores only --kind %s', async (kind) => {
    const { cwd } = await imported(['-', '--kind', kind], { stdin: BOTH });
    expect(readdirSync(join(cwd, STORE))).toEqual(['example.com_Gadget.schema']);
  });

  test('warns where one source holds two versions of a CRD, and keeps the last', async () => {
    const stdin = toYamlStream([GADGETS, gadgetCrd({ type: 'boolean' })]);
    const { code, stderr, text } = await imported(['-'], { stdin });
    expect([code, stderr]).toEqual([0, expect.stringContaining('warning[conflicting-schemas]')]);
    expect(text(GADGET)).toContain('boolean');
  });

  test.each([
    ['an empty source', ['-'], '', 'stdin holds no usable CRD'],
    ['an old CRD', ['-'], WIDGETS.replace('k8s.io/v1', 'k8s.io/v1beta1'), 'older than apiextensions.k8s.io/v1'],
    ['a CRD with no versions', ['-'], toJson(gadgetCrd({}, { versions: null })), 'has no versions'],
    ['a kind that is not there', ['-', '--kind', 'widget'], WIDGETS, 'no CRD matches widget'],
    ['a file that is not there', ['crds.yaml'], '', 'crds.yaml'],
    ['a source that is broken in part', ['-'], `${WIDGETS}---\nkind: [`, 'invalid-yaml'],
  ])('writes nothing for %s', async (_, args, stdin, cause) => {
    const { code, stdout, stderr, cwd } = await imported(args, { stdin });
    expect([code, stdout, stderr, readdirSync(cwd)]).toEqual([1, '', expect.stringContaining(cause), []]);
  });

  test('does not make up a folder for the app', async () => {
    const { code, cwd } = await imported(['-', 'mistyped'], { stdin: WIDGETS });
    expect([code, readdirSync(cwd)]).toEqual([2, []]);
  });

  test.each([
    ['../../..', 'Gadget'],
    ['example.com', '../../../Gadget'],
    ['example.com', '..\\Gadget'],
    ['example.com', 'Gadget\n'],
    ['/tmp', 'Gadget'],
    ['', 'Gadget'],
    ['a'.repeat(253), 'Gadget'],
  ])('builds no path from the group %j and the kind %j', async (group, kind) => {
    const cwd = folderWith({ 'a/b/app/.keep': '' });
    const stdin = `${WIDGETS}---\n${toJson(gadgetCrd({}, { group, names: { kind } }))}`;
    const { code, stderr } = await imported(['-', 'a/b/app'], { cwd, stdin });
    expect([code, stderr]).toEqual([1, expect.stringContaining('no cluster would accept')]);
    expect(readdirSync(cwd, { recursive: true })).toHaveLength(4);
  });

  test('does not write through a link that leaves the app', async () => {
    const cwd = folderWith({ 'app/.keep': '', 'elsewhere/.keep': '' });
    symlinkSync('../elsewhere', join(cwd, 'app/.wavesmith'));
    expect(await imported(['-', 'app'], { cwd, stdin: WIDGETS })).toMatchObject({ code: 1, stdout: '' });
    expect(readdirSync(join(cwd, 'elsewhere'))).toEqual(['.keep']);
  });

  test('replaces a stored file whole, never in place, and leaves the others', async () => {
    const cwd = folderWith({ [WIDGET]: 'old', [GADGET]: 'kept' });
    const { ino } = statSync(join(cwd, WIDGET));
    const { text } = await imported(['-'], { cwd, stdin: WIDGETS });
    expect(statSync(join(cwd, WIDGET)).ino).not.toBe(ino);
    expect([JSON.parse(text()).format, text(GADGET)]).toEqual([1, 'kept']);
    expect(readdirSync(join(cwd, STORE))).toHaveLength(2);
  });

  test('leaves no draft behind where it cannot write', async () => {
    const { code, cwd } = await imported(['-'], { files: { [`${WIDGET}/in-the-way`]: '' }, stdin: WIDGETS });
    expect([code, readdirSync(join(cwd, STORE))]).toEqual([1, ['example.com_Widget.schema']]);
  });

  test("passes on kubectl's reason for failing", async () => {
    const bin = folderWith({ kubectl: '#!/bin/sh\necho "You must be logged in" >&2\nexit 1\n' });
    chmodSync(join(bin, 'kubectl'), 0o755);
    const { code, stderr, cwd } = await imported(['cluster'], { env: { PATH: `${bin}${delimiter}/bin` } });
    expect([code, stderr]).toEqual([1, expect.stringContaining('kubectl exited with code 1: You must be logged in')]);
    expect(existsSync(join(cwd, STORE))).toBe(false);
  });
});

describe('a stored schema', () => {
  const check = (stored: string, ...args: string[]) =>
    wavesmith(['check', ...args], { cwd: folderWith({ [WIDGET]: stored, 'widget.yaml': SLIP }) });

  // The fixture is what the first release wrote. It stays as it is when the format moves on.
  test.each([
    ['as it was written', FORMAT_1],
    [
      'after a formatter and Git for Windows',
      `${JSON.stringify(JSON.parse(FORMAT_1), null, '\t')}\n`.replaceAll('\n', '\r\n'),
    ],
  ])('of format 1 opens %s', async (_, stored) => {
    expect((await check(stored)).stdout).toContain('did you mean "size"?');
  });

  test('is named where it is the ground of an error, since it may be out of date', async () => {
    expect((await check(FORMAT_1)).stdout).toContain(`the schema comes from ${WIDGET}`);
  });

  test('gives way to --schemas', async () => {
    const newer = folderWith({ 'widgets.yaml': WIDGETS.replace('ratio:', 'sise:') });
    expect(await check(FORMAT_1, '--schemas', newer)).toMatchObject({ code: 0 });
  });

  test.each([
    [FORMAT_1.replace('"format":1', '"format":2'), 'has format 2, from a later release'],
    [FORMAT_1.slice(0, 500), 'is not a stored schema'],
    ['{"format": 1, "crd": {}}', 'is not a stored schema'],
    ['', 'is not a stored schema'],
  ])('that cannot be used is an error, and is never passed over: %#', async (stored, cause) => {
    expect(await check(stored)).toMatchObject({ code: 1, stdout: expect.stringContaining(`${WIDGET} ${cause}`) });
  });

  test("counts toward the limits on the app's size", async () => {
    const { stdout } = await check(`{"format": 1, "crd": {"a": [${'0,'.repeat(limits.nodes)}0]}}`);
    expect(stdout).toMatch(/limit-exceeded.*too many nodes/);
  });

  test('is not read unless the app has its kind', async () => {
    const cwd = folderWith({ [GADGET]: 'damaged', 'widget.yaml': SLIP });
    expect(await wavesmith(['render'], { cwd })).toMatchObject({ code: 0 });
  });
});

describe('a malformed rule in a CRD from outside the app', () => {
  const list = { type: 'array', items: { type: 'string' } };
  const check = async (schema, spec) => {
    const files = { 'gadget.json': toJson(gadget(spec)) };
    const { cwd } = await imported(['-'], { files, stdin: toJson(gadgetCrd(schema)) });
    return wavesmith(['check'], { cwd });
  };

  test.each([
    [{ ...list, maxItems: '3' }, ['a'], 'maxItems must be a number'],
    [{ type: 'object', required: true }, {}, 'required must be a list'],
    [{ type: 'array', items: { type: 'text' } }, ['a'], 'items.type must be one of'],
    [{ type: 'string', pattern: '(?=a)' }, 'a', 'pattern is not a Go regular expression'],
    [{ type: 'integer', anyOf: [{ minimum: '1' }] }, 0, 'anyOf[0].minimum must be a number'],
  ])('draws a warning: %j', async (schema, spec, cause) => {
    const { code, stdout } = await check(schema, spec);
    expect(stdout).toContain(
      `warning[invalid-crd]: a rule in the schema of example.com/Gadget is ignored: properties.spec.${cause}`,
    );
    expect([code, stdout]).toEqual([0, expect.stringContaining(GADGET)]);
  });

  test('draws none where no object has the field', async () => {
    const { stdout } = await check({ type: 'object', properties: { names: { ...list, maxItems: '3' } } }, {});
    expect(stdout).not.toContain('invalid-crd');
  });
});
