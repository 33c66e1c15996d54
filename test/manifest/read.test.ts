import { describe, expect, test } from 'vitest';
import { decodeFile, sourceFile } from '../../src/manifest/encoding.ts';
import { readManifests } from '../support/manifests.ts';

const TEXT = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  note: |\n    é\n    😀\n';
const read = (text: string) => readManifests(sourceFile('app.yaml', text));

describe('a file', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['with CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
    ['with CR alone', Buffer.from(TEXT.replaceAll('\n', '\r'))],
    ['with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['in UTF-16, as PowerShell writes it', utf16(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
    ['in big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
    ['in UTF-16 with no mark', utf16(TEXT)],
  ])('%s reads as a clean one', (_, bytes) => {
    expect(decodeFile('app.yaml', bytes).text).toBe(TEXT);
  });

  test('in a legacy encoding is refused at its line', () => {
    const decode = () => decodeFile('app.yaml', Buffer.from(TEXT, 'latin1'));
    expect(decode).toThrow(
      expect.objectContaining({ diagnostics: [expect.objectContaining({ code: 'invalid-encoding' })] }),
    );
  });
});

describe('objects', () => {
  test('come out of lists of any kind, with their places', () => {
    const { manifests } = read(
      'kind: RoleList\nitems:\n- null\n- kind: List\n  items:\n  - {apiVersion: v1, kind: Secret, metadata: {name: a}}\n---\nkind: List\nitems:\n',
    );
    expect(manifests.map(({ body, origin }) => [body.kind, origin.locate(['kind']).line])).toEqual([['Secret', 6]]);
  });

  test.each([
    ['- a', 'found a list'],
    ['replicas: 3', 'has no apiVersion'],
    ['apiVersion: v1\nKind: Secret', 'write "Kind" as "kind"'],
    ['apiVersion: v1\nkind: Secret\nmetadata: {name: 2024}', 'put the value in quotes'],
  ])('are not made of %j', (text, cause) => {
    const [{ code, message, hints }] = read(text).diagnostics;
    expect(code).toBe('invalid-object');
    expect(`${message} ${hints}`).toContain(cause);
  });
});
