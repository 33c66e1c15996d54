import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { readDocuments } from '../../src/manifest/documents.ts';
import { sourceFile } from '../../src/manifest/encoding.ts';
import { manifestsOf } from '../../src/manifest/read.ts';
import { isMapping } from '../../src/manifest/value.ts';
import { annotateFile } from '../../src/report/annotate/file.ts';
import { SavedText } from '../../src/report/annotate/saved-text.ts';
import { jsonLines } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { fuzzed } from '../support/fuzz.ts';
import { readManifests } from '../support/manifests.ts';
import { lacks } from '../support/needs.ts';

const WAVE = 'argocd.argoproj.io/sync-wave';
const OPTIONS = 'argocd.argoproj.io/sync-options';
const HEAD = 'apiVersion: v1\nkind: Pod\n';

/** Sets the same annotations on every object, or those that a function picks. */
function splice(content, changes, name = 'app.yaml') {
  const changesOf = typeof changes === 'function' ? changes : () => changes;
  const { after, diagnostics } = annotateFile(SavedText.of(name, Buffer.from(content)), changesOf);
  return { bytes: after.bytes, text: after.bytes.toString(), codes: diagnostics.map(({ code }) => code) };
}

const bodiesOf = (text) => readManifests(sourceFile('app.yaml', text)).manifests.map(({ body }) => body);
const spelled = (text) => HEAD + text.replaceAll('WAVE', WAVE).replaceAll('OPTIONS', OPTIONS);

describe('setting a wave', () => {
  test.each([
    [
      'no annotations',
      'metadata: # about\n    # the name\n    name: a',
      'metadata: # about\n    annotations: # wavesmith\n        WAVE: "2" # wavesmith\n    # the name\n    name: a',
    ],
    [
      'other annotations',
      'metadata:\n  name: a\n  annotations:\n   b: |+\n    c\n\n',
      'metadata:\n  name: a\n  annotations:\n   WAVE: "2" # wavesmith\n   b: |+\n    c\n\n',
    ],
    [
      'a written wave',
      "metadata:\n  name: a\n  annotations:\n    'WAVE':  '7'  # mine\n",
      "metadata:\n  name: a\n  annotations:\n    'WAVE':  \"2\" # wavesmith (was '7')  # mine\n",
    ],
    [
      'a folded value',
      'metadata:\n  annotations:\n    WAVE: >-\n      (7)\n  name: a\n',
      'metadata:\n  annotations:\n    WAVE: "2" # wavesmith (was >-\\n      (7\\))\n  name: a\n',
    ],
    [
      'a key with no value',
      'metadata:\n  name: a\n  annotations:',
      'metadata:\n  name: a\n  annotations:\n    WAVE: "2" # wavesmith',
    ],
    [
      'null',
      'metadata:\n  annotations: null # none\n  name: a\n',
      'metadata:\n  annotations: # wavesmith (was null) # none\n    WAVE: "2" # wavesmith\n  name: a\n',
    ],
    [
      'an empty mapping',
      'metadata:\n  annotations: {}\n  name: a\n',
      'metadata:\n  annotations: # wavesmith (was {})\n    WAVE: "2" # wavesmith\n  name: a\n',
    ],
    [
      'flow metadata',
      'metadata: {name: a}\n',
      'metadata: {annotations: { # wavesmith\n             WAVE: "2", # wavesmith\n           }, name: a}\n',
    ],
    [
      'a written wave in flow style',
      'metadata:\n  name: a\n  annotations: {WAVE: "7", b: c}\n',
      'metadata:\n  name: a\n  annotations: {WAVE: "2",  # wavesmith (was "7") \\\n                b: c}\n',
    ],
    [
      'an alias',
      'x: &x {WAVE: "7"}\nmetadata:\n  annotations: *x\n  name: a\n',
      'x: &x {WAVE: "7"}\nmetadata:\n  annotations: # wavesmith\n    <<: *x\n    WAVE: "2" # wavesmith\n  name: a\n',
    ],
    [
      'an anchor that the pod template uses',
      'metadata:\n  annotations: &x\n    b: c\n  name: a\ntemplate: *x\n',
      'metadata:\n  annotations: # wavesmith\n   <<: &x\n    b: c\n   WAVE: "2" # wavesmith\n  name: a\ntemplate: *x\n',
    ],
    [
      'a merged wave',
      'x: &x {WAVE: "7"}\nmetadata:\n  name: a\n  annotations:\n    <<: *x\n    b: c\n',
      'x: &x {WAVE: "7"}\nmetadata:\n  name: a\n  annotations:\n    <<: *x\n    WAVE: "2" # wavesmith\n    b: c\n',
    ],
  ])('over %s can be undone', (_, before, after) => {
    expect(splice(spelled(before), { [WAVE]: '2' })).toMatchObject({ text: spelled(after), codes: [] });
    expect(splice(spelled(after), {}).text).toBe(spelled(before));
    expect(bodiesOf(spelled(after))).toEqual(bodiesOf(spelled(before)));
  });

  test('reaches one of two items that share their metadata', () => {
    const item = (kind, metadata) => `- apiVersion: v1\n  kind: ${kind}\n  metadata: ${metadata}\n`;
    const list = `kind: List\nitems:\n${item('Pod', '&m {name: a}')}${item('Service', '*m')}`;
    for (const [index, kind] of ['Pod', 'Service'].entries()) {
      const { text, codes } = splice(list, ({ body }) => (body.kind === kind ? { [WAVE]: '2' } : {}));
      const { items } = parseAllDocuments(text, { merge: true })[0].toJS();
      expect(codes).toEqual([]);
      expect(items[index].metadata).toEqual({ name: 'a', annotations: { [WAVE]: '2' } });
      expect(items[1 - index].metadata).toEqual({ name: 'a' });
    }
  });

  test('is refused where it would change something else', () => {
    const text = spelled('metadata:\n  name: a\n  annotations:\n    WAVE: &w "7"\nspec: {hostname: *w}\n');
    expect(splice(text, { [WAVE]: '2' }).codes).toEqual(['unsafe-edit']);
  });
});

describe('marks', () => {
  const marked = spelled('metadata:\n  annotations: # wavesmith\n    WAVE: "2" # wavesmith\n  name: a\n');

  test('inside a text value are text', () => {
    const quoting = `${HEAD}metadata:\n  name: b\n  annotations:\n    quoted: |\n${marked.replace(/^(?=.)/gm, '      ')}`;
    expect(splice(quoting, {}).text).toBe(quoting);
    expect(bodiesOf(quoting)[0].metadata.annotations.quoted).toBe(marked);
  });

  test('leave an annotation that the user adds under ours', () => {
    expect(splice(marked.replace('  name', '    b: c\n  name'), {}).text).toBe(
      `${HEAD}metadata:\n  annotations:\n    b: c\n  name: a\n`,
    );
  });

  test('hand a line to the user once its comment is deleted', () => {
    expect(bodiesOf(marked.replace('"2" # wavesmith', '"2"'))[0].metadata.annotations).toEqual({ [WAVE]: '2' });
  });

  test('keep places true to the file', () => {
    const [{ origin }] = readManifests(sourceFile('app.yaml', marked)).manifests;
    expect(origin.locate(['metadata', 'name']).line).toBe(6);
  });

  test.each([
    ['the file depends on them', `${marked.replace('"2"', '&w "2"')}spec: {hostname: *w}\n`],
    [
      "a marked line has become the user's",
      splice(`${HEAD}metadata: {name: a}`, { [WAVE]: '2' }).text.replace(WAVE, 'my $&'),
    ],
  ])('are an error where %s', (_, text) => {
    expect(readManifests(sourceFile('app.yaml', text)).diagnostics.map(({ code }) => code)).toEqual(['broken-mark']);
  });
});

describe('a file as it was saved', () => {
  const clean = `# café 🌊\n${HEAD}metadata:\n  name: a\n---\n${HEAD}metadata: {name: b}\n`;
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

  test.each([
    ['CRLF and a BOM', (text) => Buffer.from(windows(text))],
    ['a BOM in the middle', (text) => Buffer.from(text.replace('---\n', '---\n\ufeff'))],
    ['UTF-16LE', (text) => Buffer.from(windows(text), 'utf16le')],
    ['UTF-16BE', (text) => Buffer.from(windows(text), 'utf16le').swap16()],
  ])('keeps %s', (_, save) => {
    const { bytes } = splice(save(clean), { [WAVE]: '2' });
    expect(bytes).toEqual(save(splice(clean, { [WAVE]: '2' }).text));
    expect(splice(bytes, {}).bytes).toEqual(save(clean));
  });
});

describe('JSON', () => {
  const pod = (annotations) => ({ apiVersion: 'v1', kind: 'Pod', metadata: { annotations, name: 'a' } });

  test.each([[undefined], [null], [{}], [{ b: 'c' }], [{ [WAVE]: '7' }]])('with annotations %j stays JSON', (own) => {
    for (const indent of ['', '\t', '    ']) {
      const print = (annotations) => JSON.stringify(pod(annotations), undefined, indent);
      expect(splice(print(own), { [WAVE]: '2' }, 'app.json')).toMatchObject({
        text: print(own?.b ? { [WAVE]: '2', ...own } : { [WAVE]: '2' }),
        codes: ['unmarked-edit'],
      });
    }
  });
});

describe('on any layout', () => {
  const { constantFrom: oneOf, record, option, shuffledSubarray, array } = fc;
  const style = record({
    flow: fc.boolean(),
    step: oneOf(2, 3, 4),
    pad: oneOf('', ' ', '  '),
    comment: oneOf('', '', ' ', ' # note', '  # a) b, }'),
    lineEach: fc.boolean(),
    trailingComma: fc.boolean(),
    anchor: oneOf('', '', ' &x'),
  });
  const scalar = oneOf('"1"', "'-3'", 'A=b', '"A=b, C=d"', '"(\\\\n) # x"', '!!str 5', '*word', '>-', 'two lines', '');
  const annotations = fc.oneof(
    oneOf('null', '~', '{}', '{ }', '', '*shared'),
    shuffledSubarray([WAVE, `"${OPTIONS}"`, 'other'], { minLength: 1 }).chain((keys) =>
      record({ style, entries: fc.tuple(...keys.map((key) => fc.tuple(fc.constant(key), scalar))) }),
    ),
  );
  const object = record({ style, annotations: option(annotations), nameFirst: fc.boolean() });
  const changes = record({ [WAVE]: oneOf('2', '-1'), [OPTIONS]: oneOf('A=b,C=d', 'E="f') }, { requiredKeys: [] });

  /** What follows a key's colon. */
  function write(node, indent, inFlow) {
    if (typeof node === 'string') {
      if (inFlow) return ` ${{ '>-': 'folded', '': 'null', '*shared': '{}' }[node] ?? node}`;
      return (
        { '>-': ` >-\n${indent}  a,\n${indent}  b`, 'two lines': ` two\n${indent} lines`, '': '' }[node] ?? ` ${node}`
      );
    }
    const { flow, step, pad, comment, lineEach, trailingComma, anchor } = node.style;
    const deeper = indent + ' '.repeat(step);
    const entries = node.entries.map(([key, value]) => `${key}:${write(value, deeper, flow || inFlow)}`);
    if (!flow && !inFlow) return anchor + comment + entries.map((entry) => `\n${deeper}${entry}${comment}`).join('');
    const gap = lineEach ? `${comment}\n${deeper}` : pad;
    return ` {${gap}${entries.join(`,${gap || ' '}`)}${trailingComma ? ',' : ''}${gap}}`;
  }

  function document({ style, annotations, nameFirst }, inList) {
    const entries = [['name', 'a'], ...(annotations === null ? [] : [['annotations', annotations]])];
    const metadata = { style: { ...style, anchor: '' }, entries: nameFirst ? entries : entries.toReversed() };
    const body = `${HEAD}data: [&word "9", &x {}, &shared {${WAVE}: "8"}]\nmetadata:${write(metadata, '', false)}\nspec: *x`;
    return inList ? `kind: List\nitems:\n- ${body.replaceAll('\n', '\n  ')}` : body;
  }

  const file = fc
    .tuple(array(object, { minLength: 1, maxLength: 2 }), fc.boolean(), oneOf('\n', '\r\n'), oneOf('', '\n'))
    .map(([objects, inList, lineEnd, last]) =>
      (objects.map((one) => document(one, inList)).join('\n---\n') + last).replaceAll('\n', lineEnd),
    );

  const runs = fuzzed(300);

  /** By another reader than ours. */
  function read(text) {
    const documents = parseAllDocuments(text, { merge: true });
    expect(documents.flatMap(({ errors }) => errors)).toEqual([]);
    return documents.map((one) => one.toJS()).map((body) => body.items?.[0] ?? body);
  }

  test('the result means what it should, and has no memory of an earlier run', () => {
    fc.assert(
      fc.property(file, changes, changes, (text, earlier, later) => {
        const direct = splice(text, later);
        const expected = read(text).map((body) => {
          if (Object.keys(later).length === 0) return body;
          return { ...body, metadata: { ...body.metadata, annotations: { ...body.metadata.annotations, ...later } } };
        });
        expect(direct.codes).toEqual([]);
        expect(read(direct.text)).toEqual(expected);
        expect(splice(splice(text, earlier).text, later).text).toBe(direct.text);
      }),
      runs,
    );
  });

  test.skipIf(lacks('kubectl'))("Kubernetes' own reader finds what was set", () => {
    const texts = fc.sample(file, runs).map((text) => splice(text, { [WAVE]: '2', [OPTIONS]: 'A=b,C=d' }).text);
    const home = folderWith();
    const output = execFileSync(
      'kubectl',
      ['label', '--local', '-f', '-', 'a=b', '-o', 'jsonpath={.metadata.annotations}{"\\n"}'],
      { input: texts.join('\n---\n'), encoding: 'utf8', env: { PATH: process.env.PATH, HOME: home } },
    );
    expect(jsonLines(output)).toEqual(texts.flatMap(read).map(({ metadata }) => metadata.annotations));
  });

  test('a marked file that was then edited by hand is refused, or keeps all that is not marked', () => {
    const slip = record({
      at: fc.nat(),
      cut: oneOf(0, 0, 1, 2, 12, 60),
      put: oneOf('', ' ', '\n', ...',{}#"\\)&*:-', 'x: y'),
    });
    const unannotated = ({ metadata: { annotations, ...metadata }, ...body }) => ({ ...body, metadata });
    const others = (body) => [
      unannotated(body),
      Object.entries(body.metadata.annotations ?? {}).filter(([key]) => !key.startsWith('argocd.argoproj.io/sync-')),
    ];
    const asArgoCdReads = (text) => manifestsOf(readDocuments(sourceFile('', text)).documents).manifests;
    fc.assert(
      fc.property(file, changes, slip, changes, (text, earlier, { at, cut, put }, later) => {
        const marked = splice(text, earlier).text;
        const start = marked.length - (at % marked.length);
        const edited = marked.slice(0, start) + put + marked.slice(start + cut);
        const { manifests, diagnostics } = readManifests(sourceFile('app.yaml', edited));
        // The command stops at these before it edits anything.
        if (diagnostics.length > 0 || manifests.some(({ body }) => !isMapping(body.metadata.annotations ?? {}))) return;
        const result = splice(edited, later);
        if (result.codes.includes('unsafe-edit')) return;
        const [before, after] = [edited, result.text].map((one) => asArgoCdReads(one).map(({ body }) => others(body)));
        expect(after).toEqual(before);
      }),
      runs,
    );
  });
});
