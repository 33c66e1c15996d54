import { type Diagnostic, diagnose } from '../../diagnostics/diagnostic.ts';
import { placeAt, type SourceFile, type Where } from '../../diagnostics/place.ts';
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

export function mismatchOf({ name, expected, where }: TestCase, actual: Evaluation): Diagnostic | undefined {
  const statusDiffers = actual.status !== expected.status;
  const messageDiffers = expected.message !== undefined && actual.message !== expected.message;
  if (!statusDiffers && !messageDiffers) return undefined;
  const message = statusDiffers
    ? `${name} is ${actual.status || 'without a status'}, and should be ${expected.status || 'without one'}`
    : `${name} has another message than the test expects`;
  const hints = messageDiffers
    ? diff(expected.message, actual.message)
    : [`message: ${JSON.stringify(actual.message)}`];
  return diagnose('health-mismatch', message, { where: where?.(statusDiffers ? 'status' : 'message'), hints });
}

/** Both texts, and a mark under the first character that differs. */
function diff(expected: string, actual: string): string[] {
  const [wanted, got] = [JSON.stringify(expected), JSON.stringify(actual)];
  let same = 0;
  while (wanted[same] === got[same]) same++;
  const start = Math.max(wanted.length, got.length) > LONGEST_SHOWN ? Math.max(0, same - LEAD_IN) : 0;
  const lead = start > 0 ? '…' : '';
  const mark = `${' '.repeat(lead.length + same - start)}^`;
  return [`expected: ${lead}${wanted.slice(start)}`, `actual:   ${lead}${got.slice(start)}`, `          ${mark}`];
}

function lineOf(script: SourceFile, line: number): Where {
  return () => {
    const lines = script.text.split('\n', Math.max(1, line));
    const last = lines.pop() ?? '';
    const start = lines.reduce((offset, { length }) => offset + length + 1, last.length - last.trimStart().length);
    return placeAt(script, start, last.trim().length, true);
  };
}
