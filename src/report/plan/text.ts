import type { Plan } from '../../checks/plan.ts';
import { type Verdict, type Wait, weakens } from '../../checks/waits.ts';
import { formatPlace } from '../../diagnostics/place.ts';
import { groupBy } from '../../manifest/group-by.ts';
import type { Resource } from '../../manifest/resource.ts';
import type { Concession } from '../../order/schedule-types.ts';
import { counted, harmless, type Paint, type Style } from '../terminal.ts';
import { type NameOf, shortestNames, someNames } from './names.ts';
import { constraintOf, headline, relationToCause, VERDICTS, waveTitle } from './wording.ts';

const WIDEST_NAME = 48;

const STYLES: Readonly<Record<Verdict, Style>> = {
  real: 'green',
  'needs-checks': 'warning',
  unreliable: 'error',
  'order-only': 'dim',
  'not-awaited': 'dim',
};

export function planAsText(plan: Plan, waits: readonly Wait[], paint: Paint): string {
  const { schedule } = plan;
  const nameOf = shortestNames(plan.inventory.resources);
  const hasGates = schedule.waves.some(({ gates }) => gates.length > 0);
  const sections = [
    [`${headline(schedule)}.${hasGates ? ' A later wave needs each object marked * to be healthy.' : ''}`],
    ...waits.map((wait) => [
      paint(
        'bold',
        `${waveTitle(wait.wave.phase, wait.wave.number)}: ${counted(wait.wave.resources.length, 'object')}`,
      ),
      ...objectLines(plan, wait, nameOf, paint),
      ...(wait.wave.phase === 'Skip' ? [] : waitLines(wait, nameOf, paint)),
    ]),
  ];
  if (schedule.concessions.length > 0) {
    const lines = schedule.concessions.flatMap((concession) => concessionLines(concession, nameOf));
    sections.push([paint('bold', 'Constraints that gave way'), ...lines]);
  }
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function objectLines(plan: Plan, { wave }: Wait, nameOf: NameOf, paint: Paint): string[] {
  const gates = new Set(wave.gates);
  const rows = wave.resources.map((resource) => ({
    mark: gates.has(resource) ? paint('cyan', '*') : ' ',
    name: harmless(nameOf(resource)),
    remarks: harmless(remarksOn(plan, resource, nameOf).join('; ')),
  }));
  const width = rows.reduce((widest, { name, remarks }) => (remarks ? Math.max(widest, name.length) : widest), 0);
  return rows.map(({ mark, name, remarks }) =>
    remarks ? `  ${mark} ${name.padEnd(Math.min(width, WIDEST_NAME))}  ${paint('dim', remarks)}` : `  ${mark} ${name}`,
  );
}

function remarksOn({ schedule, options }: Plan, resource: Resource, nameOf: NameOf): string[] {
  const { wave, written = wave } = schedule.placements.get(resource) ?? {};
  const added = options.get(resource)?.added.map(({ option }) => option) ?? [];
  return [
    written !== wave && `moved from wave ${written}`,
    relationToCause(schedule, resource, nameOf),
    added.length > 0 && `adds ${added.join(',')}`,
  ].filter((remark) => typeof remark === 'string');
}

/** What is waited for, by where its health comes from, and then the verdict. */
function waitLines({ wave, verdict, objects }: Wait, nameOf: NameOf, paint: Paint): string[] {
  const shown = objects.filter((object) => wave.awaited && (object.health.source !== 'none' || weakens(object)));
  const gatesFirst = shown.toSorted((a, b) => Number(b.reliedOn) - Number(a.reliedOn));
  const lines = [...groupBy(gatesFirst, ({ health }) => health.summary)].map(([summary, group]) => {
    const resources = group.map(({ resource }) => resource);
    return `  Waits for ${harmless(`${someNames(resources, nameOf)}: ${summary}`)}`;
  });
  return [...lines, `  ${paint(STYLES[verdict], VERDICTS[verdict].meaning)}`];
}

function concessionLines({ link, why }: Concession, nameOf: NameOf): string[] {
  const place = link.reason.where ? ` (${formatPlace(link.reason.where())})` : '';
  return [`  ${constraintOf(link, nameOf)}`, `    wanted: ${link.reason.text}${place}`, `    but: ${why}`].map(
    harmless,
  );
}
