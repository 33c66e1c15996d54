import { hasErrors } from '../../diagnostics/diagnostic.ts';
import { counted } from '../../diagnostics/wording.ts';
import type { SuiteResult } from '../../health/testing/suite.ts';
import { diagnosticsAsText } from '../diagnostics/text.ts';
import { harmless, type Paint } from '../terminal.ts';

/** A line for each suite, with its problems under it, then the totals. */
export function testsAsText(results: readonly SuiteResult[], withCoverage: boolean, paint: Paint): string {
  const suites = results.map((result) => {
    const verdict = hasErrors(result.diagnostics) ? paint('error', 'FAIL') : paint('green', 'ok  ');
    const figures = figuresOf([result], withCoverage);
    const missed = withCoverage && result.coverage.missed.length > 0 ? `; not run: ${missedRanges(result)}` : '';
    const problems =
      result.diagnostics.length > 0 ? `\n${printedBy(result)}${diagnosticsAsText(result.diagnostics, paint)}\n` : '';
    return `${verdict}  ${harmless(result.name)}  ${paint('dim', figures + missed)}\n${problems}`;
  });
  const failed = results.filter(({ diagnostics }) => hasErrors(diagnostics)).length;
  const all = counted(results.length, 'script');
  const summary = failed > 0 ? paint('error', `${failed} of ${all} failed`) : paint('green', `${all} passed`);
  return `${suites.join('').trimEnd()}\n\n${summary}: ${figuresOf(results, withCoverage)}.\n`;
}

function figuresOf(results: readonly SuiteResult[], withCoverage: boolean): string {
  const sum = (count: (result: SuiteResult) => number): number => results.reduce((all, one) => all + count(one), 0);
  const cases = sum((result) => result.cases.length);
  const extraInputs = sum((result) => result.extraInputs);
  const lines = sum(({ coverage }) => coverage.lines.length);
  const run = lines - sum(({ coverage }) => coverage.missed.length);
  return [
    counted(cases, 'case'),
    extraInputs > 0 && counted(extraInputs, 'extra input'),
    withCoverage && lines > 0 && `${run}/${lines} lines (${Math.floor((100 * run) / lines)}%)`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** As in `4, 9-12`. A range runs on across lines that hold no statement. */
export function missedRanges({ coverage }: SuiteResult): string {
  const missed = new Set(coverage.missed);
  const ranges: number[][] = [];
  for (const [index, line] of coverage.lines.entries()) {
    if (!missed.has(line)) continue;
    if (missed.has(coverage.lines[index - 1] ?? 0)) (ranges.at(-1) as number[])[1] = line;
    else ranges.push([line]);
  }
  return ranges.map((range) => range.join('-')).join(', ');
}

function printedBy({ cases }: SuiteResult): string {
  const shown = cases.filter(({ failures, printed }) => failures.length > 0 && printed !== '');
  return shown.map(({ name, printed }) => `${harmless(name)} printed:\n${quotedOutput(printed)}\n`).join('');
}

/** What a script printed, with a bar that keeps its lines from passing for ours. */
export function quotedOutput(printed: string): string {
  const lines = printed === '' ? [] : printed.replace(/\n$/, '').split('\n');
  return lines.map((line) => `   | ${harmless(line)}\n`).join('');
}
