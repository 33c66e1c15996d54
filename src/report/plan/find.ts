import { diagnose, InputError } from '../../diagnostics/diagnostic.ts';
import { closest } from '../../diagnostics/suggest.ts';
import { someNames } from '../../diagnostics/wording.ts';
import { at, type Resource } from '../../manifest/resource.ts';
import { shortestNames, spellingsOf } from './names.ts';

const MOST_OFFERED = 8;

/** The one object that `wanted` names, in any case. Otherwise it throws, with the names that were probably meant. */
export function findObject(resources: readonly Resource[], wanted: string): Resource {
  const nameOf = shortestNames(resources);
  const fits = (same: (spelling: string) => boolean): Resource[] =>
    resources.filter((resource) => same(resource.id) || spellingsOf(resource).some(same));
  const exact = fits((spelling) => spelling === wanted);
  const found = exact.length > 0 ? exact : fits((spelling) => spelling.toLowerCase() === wanted.toLowerCase());
  // Some have no name that another lacks, such as hooks with one `generateName`.
  const first = found.find((resource) => nameOf(resource) === wanted) ?? found[0];
  if (first && (found.length === 1 || nameOf(first) === wanted)) return first;
  if (first) {
    const related = found.slice(0, MOST_OFFERED).map((resource) => ({ text: nameOf(resource), where: at(resource) }));
    const hints = [`name one of them in full, as in "${nameOf(first)}"`];
    throw new InputError(diagnose('unknown-object', `"${wanted}" fits ${found.length} objects`, { hints, related }));
  }
  const near = nearMisses(resources, wanted);
  const hints =
    near.length > 1
      ? [`the nearest are ${someNames(near, nameOf, MOST_OFFERED)}`]
      : near.map((only) => `did you mean "${nameOf(only)}"?`);
  throw new InputError(diagnose('unknown-object', `the app has no ${wanted}`, { hints }));
}

/** By the first test that anything passes: a slip in the kind, the name, or both; then part of either. */
function nearMisses(resources: readonly Resource[], wanted: string): Resource[] {
  const parts = wanted.toLowerCase().split('/');
  const [kind = '', name = ''] = [parts[0], parts.at(-1)];
  const likelyKind = closest(kind, new Set(resources.map((resource) => resource.kind)));
  const isKind = (resource: Resource): boolean =>
    resource.kind === likelyKind || resource.kind.toLowerCase().startsWith(kind);
  const isName = (resource: Resource): boolean => resource.name.includes(name) || !!closest(name, [resource.name]);
  const tests: ((resource: Resource) => boolean)[] = [
    (resource) => isKind(resource) && resource.name === name,
    (resource) => isKind(resource) && isName(resource),
    (resource) => resource.name === name,
    isKind,
    isName,
  ];
  return tests.map((test) => resources.filter(test)).find((passed) => passed.length > 0) ?? [];
}
