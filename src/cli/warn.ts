import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { formatPlace } from '../diagnostics/place.ts';
import type { Io } from './io.ts';

/** Prints errors and warnings to stderr. Notes are for `check`. */
export function warn(diagnostics: readonly Diagnostic[], io: Io): void {
  for (const { severity, code, message, where, hints } of diagnostics) {
    if (severity !== 'note')
      io.stderr(
        `${severity}[${code}]: ${message}\n  --> ${where ? formatPlace(where()) : ''}\n  = ${hints.join('; ')}\n`,
      );
  }
}
