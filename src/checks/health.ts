import { type Diagnostic, diagnose } from '../diagnostics/diagnostic.ts';
import { groupBy } from '../manifest/group-by.ts';
import { at, label } from '../manifest/resource.ts';
import type { Wave } from '../order/schedule-types.ts';
import type { HealthSetup } from './kind-health.ts';
import type { Plan } from './plan.ts';
import { type ObjectWait, waitsOf, weakens } from './waits.ts';

interface Finding extends ObjectWait {
  readonly wave: Wave;
}

/** At most one finding a kind. They are for `check` and `plan`, which must still apply the app's `checks` to them. */
export function healthDiagnostics(plan: Plan, setup: HealthSetup): Diagnostic[] {
  const findings = waitsOf(plan, setup)
    .filter(({ wave }) => wave.phase !== 'Skip')
    .flatMap(({ wave, objects }) => objects.map((object) => ({ ...object, wave })));
  return [...groupBy(findings, ({ resource }) => resource.groupKind).values()].flatMap((ofKind) => {
    const weak = ofKind.find((finding) => finding.wave.awaited && weakens(finding));
    if (weak) return [weakWait(weak)];
    const first = ofKind[0] as Finding;
    if (first.health.source === 'outdated') return [outdated(first)];
    return setup.installed && first.health.check && !first.health.installed ? [notInstalled(first)] : [];
  });
}

function weakWait(finding: Finding): Diagnostic {
  const { resource, health, wave } = finding;
  if (health.source === 'outdated') return outdated(finding);
  const where = at(resource);
  const name = `${wave.phase === 'Sync' ? '' : `${wave.phase} `}wave ${wave.number}`;
  const release = health.builtIn?.since;
  if (health.source === 'flawed') {
    const check = `Argo CD's own check for ${resource.groupKind}${release ? ` (from ${release})` : ''}`;
    const hints = health.check
      ? []
      : ['write a check under "health" in wavesmith.yaml, or give the Application a retry'];
    const message = `${name} waits for ${label(resource)}, and ${check} ${health.builtIn?.flaw}`;
    return diagnose('wrong-health-check', message, { where, hints });
  }
  const problem =
    health.builtIn && !release
      ? `Argo CD uses its own check for ${resource.groupKind} until the app's is installed`
      : `Argo CD has no check of its own for ${resource.groupKind}${release ? ` before ${release}` : ''}`;
  const message = `${name} should wait for ${label(resource)}, but ${problem}`;
  return diagnose(health.check ? 'missing-health-check' : 'no-health-check', message, { where });
}

function outdated({ resource, health }: Finding): Diagnostic {
  const tested = health.check?.own ? "the app's own" : "wavesmith's";
  const message = `the installed check for ${resource.groupKind} differs from ${tested}`;
  return diagnose('outdated-health-check', message, { where: health.installed?.where });
}

function notInstalled({ resource }: Finding): Diagnostic {
  const message = `the check for ${resource.groupKind} is not installed; no wave depends on it, but the app's health does`;
  return diagnose('missing-health-check', message, { where: at(resource), severity: 'note' });
}
