import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { hasErrors, InputError } from '../diagnostics/diagnostic.ts';
import { diagnosticsInBrief } from '../report/diagnostics/text.ts';
import { painter } from '../report/terminal.ts';
import type { Io } from './io.ts';

/** Prints the first errors and warnings to stderr. The rest, and notes, are for `check`. */
export function warn(diagnostics: readonly Diagnostic[], io: Io): void {
  const text = diagnosticsInBrief(diagnostics, painter(io.colour.stderr));
  if (text) io.stderr(text);
}

/** Throws if one of them is an error, and otherwise prints the warnings. */
export function failOrWarn(diagnostics: readonly Diagnostic[], io: Io): void {
  if (hasErrors(diagnostics)) throw new InputError(diagnostics);
  warn(diagnostics, io);
}
