import { type Diagnostic, diagnose } from '../../diagnostics/diagnostic.ts';
import { placeAt, type SourceFile, type Where } from '../../diagnostics/place.ts';
import { unicodeEscape } from '../../diagnostics/wording.ts';
import { encodingOf } from '../../manifest/encoding.ts';
import { valueAt } from '../../manifest/value.ts';
import type { Evaluation, ScriptError } from '../lua/health.ts';
import type { TestCase } from './suite.ts';

const CODES = {
  syntax: 'lua-error',
  runtime: 'lua-error',
  'closed-library': 'lua-closed-library',
  limit: 'lua-limit',
} as const;
const LONGEST_SHOWN = 100;
const LEAD_IN = 40;
const BYTE_ORDER_MARK = Buffer.from('\ufeff');

/** `input` says which object the script was given. */
export function scriptFailure(script: SourceFile, error: ScriptError, input?: string): Diagnostic {
  const where = lineOf(script, error.line);
  const related = input === undefined ? [] : [{ text: `the input was ${input}` }];
  return diagnose(CODES[error.cause], error.message, { where, hints: error.hints, related });
}

/** The crash or the want of a status, if there was one. */
export function faultOf(script: SourceFile, { error, flaw }: Evaluation, input: string): Diagnostic | undefined {
  if (error) return scriptFailure(script, error, input);
  if (!flaw) return undefined;
  const related = [{ text: `the input was ${input}` }];
  return diagnose('no-health-status', flaw.message, { where: lineOf(script, flaw.line), related });
}

/** We read a script however it was saved. Argo CD, given the same bytes, does not. */
export function encodingWarnings(file: string, bytes: Uint8Array): Diagnostic[] {
  const isUtf8 = encodingOf(bytes) === 'utf-8';
  if (isUtf8 && !BYTE_ORDER_MARK.equals(bytes.subarray(0, BYTE_ORDER_MARK.length))) return [];
  const message = `${file} ${isUtf8 ? 'starts with a byte order mark' : 'is UTF-16'}, which Argo CD cannot compile`;
  return [diagnose('lua-file-encoding', message, { where: () => ({ file }) })];
}

export function mismatchOf(testCase: TestCase, actual: Evaluation): Diagnostic | undefined {
  const { name, expected, where } = testCase;
  const statusDiffers = actual.status !== expected.status;
  const messageDiffers = expected.message !== undefined && actual.message !== expected.message;
  if (!statusDiffers && !messageDiffers) return undefined;
  const message = statusDiffers
    ? `${name} is ${actual.status || 'without a status'}, and should be ${expected.status || 'without one'}`
    : `${name} has another message than the test expects`;
  const shown = messageDiffers
    ? diff(expected.message, actual.message)
    : [`message: ${JSON.stringify(actual.message)}`];
  const hints = shown.concat(likelyCauses(testCase, actual, statusDiffers));
  return diagnose('health-mismatch', message, { where: where?.(statusDiffers ? 'status' : 'message'), hints });
}

function likelyCauses({ object, expected }: TestCase, actual: Evaluation, statusDiffers: boolean): string[] {
  if (actual.covered.size === 0) return ['the object has a deletionTimestamp, so Argo CD runs no script on it'];
  if (!statusDiffers) return expected.message === '' ? ['a test that gives no message expects an empty one'] : [];
  const conditions = valueAt(object, 'status', 'conditions');
  const index = Array.isArray(conditions)
    ? conditions.findIndex((condition) => typeof valueAt(condition, 'status') === 'boolean')
    : -1;
  return index < 0 ? [] : [`status.conditions[${index}].status is a boolean here: write "True" or "False" in quotes`];
}

/** Argo CD walks a mapping in a new order each time, so such a script passes its test and wavers in a cluster. */
export function orderWarning({ name, where }: TestCase, first: Evaluation, second: Evaluation): Diagnostic | undefined {
  const [one, other] = [first, second].map(({ status, message }) => `${status} ${JSON.stringify(message)}`);
  if (one === other) return undefined;
  const related = [{ text: `as written: ${one}` }, { text: `with the keys reversed: ${other}` }];
  const message = `the health of ${name} depends on the order of its keys`;
  return diagnose('health-depends-on-order', message, { where: where?.('status'), related });
}

/** Both texts, and a mark under the first character that differs. */
function diff(expected: string, actual: string): string[] {
  // A no-break space, or an accent that is a character of its own, would not show.
  const quote = expected.normalize('NFKC') === actual.normalize('NFKC') ? quoteInAscii : JSON.stringify;
  const [wanted, got] = [quote(expected), quote(actual)];
  let same = 0;
  while (wanted[same] === got[same]) same++;
  const start = Math.max(wanted.length, got.length) > LONGEST_SHOWN ? Math.max(0, same - LEAD_IN) : 0;
  const lead = start > 0 ? '…' : '';
  const mark = `${' '.repeat(lead.length + same - start)}^`;
  return [`expected: ${lead}${wanted.slice(start)}`, `actual:   ${lead}${got.slice(start)}`, `          ${mark}`];
}

function quoteInAscii(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/g, unicodeEscape);
}

function lineOf(script: SourceFile, line: number): Where {
  return () => {
    const lines = script.text.split('\n', Math.max(1, line));
    const last = lines.pop() ?? '';
    const start = lines.reduce((offset, { length }) => offset + length + 1, last.length - last.trimStart().length);
    return placeAt(script, start, last.trim().length, true);
  };
}
