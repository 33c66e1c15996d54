import type { ValidateFunction } from 'ajv';
import { InputError } from '../../diagnostics/diagnostic.ts';
import type { Document } from '../../manifest/documents.ts';
import { cloneValue, type Mapping } from '../../manifest/value.ts';
import type { AppHost } from '../request.ts';
import { explain } from './explain.ts';
import { relevantErrors } from './relevant-errors.ts';

/** A schema whose validator the build has compiled. */
export interface Validated {
  /** `app`, or the name of a bundle. */
  readonly name: string;
  schema(): Mapping;
  /** What messages call the whole. */
  readonly subject: string;
  readonly code: 'invalid-app-file' | 'invalid-value';
}

export function validatorPath(name: string): string {
  return `validators/${name}.cjs`;
}

/** A copy of the document's value with the defaults filled in. Throws all that is wrong with it. */
export function validated<T>(host: AppHost, rules: Validated, document: Document): T {
  const validate = host.requireAsset<ValidateFunction>(`dist/${validatorPath(rules.name)}`);
  const value = cloneValue(document.value);
  if (validate(value)) return value as T;
  const schema = rules.schema();
  const errors = relevantErrors(validate.errors ?? []);
  throw new InputError(errors.flatMap((error) => explain(error, schema, { value, origin: document.origin }, rules)));
}
