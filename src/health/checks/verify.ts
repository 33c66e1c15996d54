import { type Diagnostic, diagnose, hasErrors } from '../../diagnostics/diagnostic.ts';
import type { Files } from '../../manifest/files.ts';
import { compileHealthScript } from '../lua/evaluate.ts';
import { extraInputsOf } from '../testing/extra-inputs.ts';
import { faultOf } from '../testing/findings.ts';
import { readSuite } from '../testing/read-suite.ts';
import { runSuite } from '../testing/run-suite.ts';
import type { Suite } from '../testing/suite.ts';
import type { HealthCheck } from './check.ts';

/** Tests the very text that will be printed. The check is fit to print if no finding is an error. */
export function verify(check: HealthCheck, files: Files): Diagnostic[] {
  const found = sampleFailures(check);
  if (check.folder === undefined) return found;
  const suite = readSuite(files, check.folder, check.script);
  const { diagnostics } = runSuite(suite, { openLibs: check.openLibs });
  return found.concat(diagnostics, check.openLibs && !hasErrors(diagnostics) ? firstCrashWithOpenLibs(suite) : []);
}

function sampleFailures({ kind, script, samples }: HealthCheck): Diagnostic[] {
  if (!samples) return [];
  const compiled = compileHealthScript(script.text);
  return samples.flatMap(({ description, object, status, where }) => {
    const actual = compiled.run(object);
    if (actual.status === status) return [];
    const message = `${kind} should be ${status} where ${description}, but is ${actual.status}: ${actual.message}`;
    return [diagnose('unreachable-health-rule', message, { where })];
  });
}

/** With open libraries `runSuite` tries no extra inputs, but a cluster will. */
function firstCrashWithOpenLibs({ script, cases }: Suite): Diagnostic[] {
  const compiled = compileHealthScript(script.text);
  for (const testCase of cases) {
    for (const { change, object } of extraInputsOf(testCase.object)) {
      const fault = faultOf(script, compiled.run(object, { openLibs: true }), `${testCase.name} ${change}`);
      if (fault) return [fault];
    }
  }
  return [];
}
