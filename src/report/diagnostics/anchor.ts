import type { Diagnostic, Reason } from '../../diagnostics/diagnostic.ts';
import { formatPlace } from '../../diagnostics/place.ts';

/**
 * A review tool can only point into a file of the repository, and code scanning refuses a result with no place. So a
 * finding anywhere else, as in the output of Helm, moves to the first line of `entry` and says where it was.
 */
export function anchored(diagnostic: Diagnostic, entry: string, isFile: (name: string) => boolean): Diagnostic {
  const related = diagnostic.related.map((note): Reason => {
    const place = note.where?.();
    return place && !isFile(place.file) ? { text: `${note.text} (${formatPlace(place)})` } : note;
  });
  const place = diagnostic.where?.();
  if (place && isFile(place.file)) return { ...diagnostic, related };
  const hints = place ? [`at ${formatPlace(place)}`, ...diagnostic.hints] : diagnostic.hints;
  return { ...diagnostic, where: () => ({ file: entry, line: 1 }), hints, related };
}
