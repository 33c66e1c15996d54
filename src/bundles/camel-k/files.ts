import { InputError } from '../../diagnostics/diagnostic.ts';
import { atValue } from '../../manifest/resource.ts';
import type { Path } from '../../manifest/value.ts';
import type { BundleInput } from '../bundle.ts';

/** The text of the file that the value at `cause` names. If it cannot be read, the message points at that value. */
export function fileText(input: BundleInput<unknown>, cause: Path, file: string): string {
  try {
    return input.readFile(file).text;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.diagnostics.map((found) => ({ ...found, where: found.where ?? atValue(input, cause) })));
  }
}
