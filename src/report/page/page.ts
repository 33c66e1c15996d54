import { createHash } from 'node:crypto';
import type { Plan } from '../../checks/plan.ts';
import type { Wait } from '../../checks/waits.ts';
import { groupBy } from '../../manifest/group-by.ts';
import { label, type Resource } from '../../manifest/resource.ts';
import { planData } from '../plan/data.ts';
import { type NameOf, shortestNames } from '../plan/names.ts';
import { headline, VERDICTS, waveTitle } from '../plan/wording.ts';
import { harmless } from '../terminal.ts';
import { SCRIPT } from './script.ts';
import { STYLE } from './style.ts';

// A long wave is folded into several lists, so that 150 objects take little more than a screen.
const ROWS_IN_A_LIST = 36;
const MOST_LISTS = 4;

/** One page that needs nothing else. Its policy lets it load nothing, and run only its own script. */
export function planAsHtml(plan: Plan, waits: readonly Wait[], title: string): string {
  const nameOf = shortestNames(plan.inventory.resources);
  const data = JSON.stringify(planData(plan, waits)).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}">
<title>Sync plan: ${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>Sync plan <code>${escaped(title)}</code></h1>
<p>${headline(plan.schedule)}</p>
<output id="matches" for="search"></output>
<input id="search" type="search" aria-label="Search objects" placeholder="Search kind, name or option ( / )">
</header>
<main><div id="board">
<svg id="arrows" aria-hidden="true"></svg>
${waits.map((wait) => column(plan, wait, nameOf)).join('\n')}
</div></main>
<aside aria-label="Reasons">
<div id="details" aria-live="polite"></div>
<div id="overview">
<h2>Choose an object to see its reasons</h2>
<dl>
<dt><span class="tag gate">gate</span></dt><dd>A later wave needs it to be healthy.</dd>
<dt><span class="tag option">options</span></dt><dd>It gains sync options.</dd>
<dt><span class="tag moved">moved</span></dt><dd>It left the wave that was written.</dd>
<dt><kbd>← ↑ ↓ →</kbd></dt><dd>Move between objects.</dd>
<dt><kbd>/</kbd> <kbd>Esc</kbd></dt><dd>Search, and clear.</dd>
</dl>
</div>
</aside>
<script id="plan" type="application/json">${data}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

/** The script pairs buttons with objects by `data-index`, which counts within the wave. */
function column({ schedule, options }: Plan, { wave, verdict }: Wait, nameOf: NameOf): string {
  const gates = new Set(wave.gates);
  const button = ([index, resource]: [number, Resource]): string => {
    const { written = wave.number } = schedule.placements.get(resource) ?? {};
    const tags = [
      written !== wave.number ? '<span class="tag moved">moved</span>' : '',
      options.get(resource)?.added.length ? '<span class="tag option">options</span>' : '',
      gates.has(resource) ? '<span class="tag gate">gate</span>' : '',
    ];
    const name = escaped(nameOf(resource));
    const text =
      nameOf(resource) === label(resource) ? resource.name : nameOf(resource).slice(resource.kind.length + 1);
    return `<button type="button" data-index="${index}" title="${name}" aria-label="${name}"><span class="name">${escaped(text)}</span>${tags.join('')}</button>`;
  };
  const kinds = [...groupBy(wave.resources.entries(), ([, { kind }]) => kind)];
  const lists = Math.min(MOST_LISTS, Math.ceil((wave.resources.length + kinds.length) / ROWS_IN_A_LIST));
  const { tag, meaning } = VERDICTS[verdict];
  return `<section class="wave lists-${lists}">
<h2>${waveTitle(wave.phase, wave.number)} <small>${wave.resources.length}</small><span class="tag ${verdict}">${tag}</span></h2>
<p>${escaped(meaning)}</p>
<div class="objects">
${kinds.map(([kind, members]) => `<div class="kind"><h3>${escaped(kind)}</h3>${members.map(button).join('')}</div>`).join('\n')}
</div>
</section>`;
}

function escaped(text: string): string {
  return harmless(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}
