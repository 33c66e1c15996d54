import { existsSync, lstatSync, realpathSync, type Stats } from 'node:fs';
import { isAbsolute, join, parse, relative, sep } from 'node:path';
import { limitExceeded, limits } from '../diagnostics/limits.ts';
import { isAbsent } from './failure.ts';

export function isWithin(root: string, path: string): boolean {
  const route = relative(root, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/**
 * Where `path` leads from `start`, which is free of links itself. It goes one step at a time, because `realpath` gives
 * up on a long chain that another program would still follow. Undefined if the end of a link cannot be told.
 */
export function followLinks(path: string, start = parse(path).root): string | undefined {
  const steps = path.slice(parse(path).root.length).split(sep);
  let real: string | undefined = start;
  for (const [index, step] of steps.entries()) {
    if (index >= limits.depth) throw limitExceeded('a path has too many folders', limits.depth);
    const next = join(real, step);
    const stats = statsOf(next);
    if (!stats) return join(next, steps.slice(index + 1).join(sep));
    real = stats.isSymbolicLink() ? endOf(next) : next;
    if (real === undefined) break;
  }
  return real;
}

function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    // Whoever opens this path fails in the same way.
    return undefined;
  }
}

/** A dead link leads nowhere, and so stands for itself. */
function endOf(link: string): string | undefined {
  try {
    return realpathSync.native(link);
  } catch (error) {
    return isAbsent(error) && !existsSync(link) ? link : undefined;
  }
}
