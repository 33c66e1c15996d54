import { basename, dirname, join } from 'node:path';
import { type Diagnostic, diagnose, gathering, InputError } from '../../diagnostics/diagnostic.ts';
import type { SourceFile, Where } from '../../diagnostics/place.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import type { Document } from '../../manifest/documents.ts';
import { decodeFile } from '../../manifest/encoding.ts';
import type { Files } from '../../manifest/files.ts';
import { matchesGlob } from '../../manifest/glob.ts';
import { at, atValue, groupKindOf, originUnder } from '../../manifest/resource.ts';
import { childOf, isMapping, type Value } from '../../manifest/value.ts';
import { SCRIPT_FILE, SUITE_FILE } from '../checks/check.ts';
import { HEALTH_STATUSES } from '../lua/health.ts';
import { fileIn, type LocatedFiles } from './find-suites.ts';
import { encodingWarnings } from './findings.ts';
import { readFirstMapping, readFixture } from './read-mapping.ts';
import type { Suite, TestCase } from './suite.ts';

const GROUP_KIND = /^[\w-]+(?:\.[\w-]+)*\/[\w-]+$/;
const FIRST_TEST = [
  'save an object beside the script: kubectl get KIND NAME --output yaml > healthy.yaml',
  `and write in ${SUITE_FILE}: tests: [{inputPath: healthy.yaml, healthStatus: {status: Healthy, message: ""}}]`,
  `or try the script with no test: wavesmith health eval healthy.yaml --script ${SCRIPT_FILE}`,
];

/**
 * The suite in a folder, for the `health.lua` beside it unless a script is given. A case that cannot be read is left
 * out, with an error in the suite's diagnostics.
 */
export function readSuite(files: LocatedFiles, folder: string, script?: SourceFile): Suite {
  const diagnostics: Diagnostic[] = [];
  const read = (name: typeof SCRIPT_FILE | typeof SUITE_FILE): SourceFile => {
    const path = fileIn(files, folder, name);
    if (path === undefined) {
      const expected = join(folder, name);
      throw invalid(`${expected} is missing`, () => ({ file: expected }), name === SUITE_FILE ? FIRST_TEST : []);
    }
    const bytes = files.read(path);
    if (name === SCRIPT_FILE) diagnostics.push(...encodingWarnings(path, bytes));
    return decodeFile(path, bytes);
  };
  const ownScript = script ?? gathering(diagnostics, () => read(SCRIPT_FILE));
  const entries = ownScript && gathering(diagnostics, () => entriesOf(read(SUITE_FILE)));
  const cases = (entries ?? []).flatMap((entry) => gathering(diagnostics, () => readCase(files, folder, entry)) ?? []);
  return {
    name: folder,
    script: ownScript ?? { name: SCRIPT_FILE, text: '' },
    cases: script ? cases : cases.map((testCase) => routed(files, folder, testCase, diagnostics)),
    diagnostics,
  };
}

function entriesOf(file: SourceFile): Document[] {
  const { value, origin } = field(readFirstMapping(file), 'tests');
  if (!Array.isArray(value) || value.length === 0) throw invalid(`${file.name} lists no tests`, at({ origin }, []));
  return value.map((entry, index) => ({ value: entry, origin: originUnder(origin, [index]) }));
}

function readCase(files: Files, folder: string, entry: Document): TestCase {
  const input = field(entry, 'inputPath');
  const health = field(entry, 'healthStatus');
  const expected = { status: field(health, 'status'), message: field(health, 'message') };
  if (input.value === null || !isMapping(health.value)) {
    const missing = input.value === null ? 'inputPath' : 'healthStatus';
    const slips = Object.keys(isMapping(entry.value) ? entry.value : {}).flatMap((key) => didYouMean(key, [missing]));
    throw invalid(`the test has no ${missing}`, at(entry, []), slips);
  }
  const name = textOf(input);
  const status = textOf(expected.status);
  const message = textOf(expected.message);
  if (status !== '' && !HEALTH_STATUSES.some((known) => known === status)) {
    const hints = didYouMean(status, HEALTH_STATUSES).concat(`a status is one of ${HEALTH_STATUSES.join(', ')}`);
    throw invalid(`"${status}" is no health status`, atValue(expected.status, []), hints);
  }
  const path = join(folder, name.replaceAll('\\', '/'));
  if (files.kindOf(path) !== 'file') {
    throw invalid(`${path} is not a file`, atValue(input, []), [`write the path from the folder of ${SUITE_FILE}`]);
  }
  const object = readFixture(decodeFile(path, files.read(path)));
  return { name, object, expected: { status, message }, where: (part) => atValue(expected[part], []) };
}

/** Argo CD's runner reads a suite's keys without regard to case. */
function field({ value, origin }: Document, name: string): Document {
  const key = Object.keys(isMapping(value) ? value : {}).find((other) => other.toLowerCase() === name.toLowerCase());
  const child: Value = childOf(value, key ?? name) ?? null;
  return { value: child, origin: originUnder(origin, [key ?? name]) };
}

function textOf(document: Document): string {
  const { value } = document;
  if (typeof value === 'object' && value !== null) {
    throw invalid('expected a text here', atValue(document, []), ['put a text that holds ": " in quotes']);
  }
  return String(value ?? '');
}

/** In the `<group>/<Kind>` layout the object's own kind picks the script, and an exact folder wins over one with `_`. */
function routed(files: LocatedFiles, folder: string, testCase: TestCase, diagnostics: Diagnostic[]): TestCase {
  const whole = files.realPath?.(folder) ?? folder;
  const [group, kind] = [basename(dirname(whole)), basename(whole)];
  const actual = groupKindOf(testCase.object);
  const isLayout = /^[\w-]+(?:\.[\w-]+)+$/.test(group) && /^[A-Z_]/.test(kind);
  if (!isLayout || actual === `${group}/${kind}`) return testCase;
  const exact = join(folder, '../..', actual, SCRIPT_FILE);
  if (GROUP_KIND.test(actual) && files.kindOf(exact) === 'file') {
    return { ...testCase, script: decodeFile(exact, files.read(exact)) };
  }
  if (!matchesGlob(`${group}/${kind}`.replaceAll('_', '*'), actual)) {
    const message = `${testCase.name} is ${actual ? `a ${actual}` : 'of no kind'}, and its folder is for ${group}/${kind}`;
    diagnostics.push(diagnose('fixture-of-other-kind', message, { where: testCase.where?.('status') }));
  }
  return testCase;
}

function invalid(message: string, where: Where, hints?: string[]): InputError {
  return new InputError(diagnose('invalid-health-test', message, { where, hints }));
}
