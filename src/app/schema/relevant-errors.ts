import type { ErrorObject } from 'ajv';
import { groupBy } from '../../manifest/group-by.ts';

const MOST_ERRORS = 200;

/** ajv reports each alternative that failed. This keeps the errors of the one that the user seems to have meant. */
export function relevantErrors(errors: readonly ErrorObject[]): ErrorObject[] {
  let kept: ErrorObject[] = [];
  for (const error of errors.slice(0, MOST_ERRORS)) {
    if (error.keyword === 'anyOf' || error.keyword === 'oneOf') {
      const branches = kept.filter((other) => isBranchOf(error, other));
      kept = kept.filter((other) => !branches.includes(other)).concat(likeliest(error, branches));
    } else if (error.keyword !== 'if' && error.keyword !== 'propertyNames') {
      kept.push(error);
    }
  }
  // A value of the wrong type breaks its other rules too.
  const mistyped = new Set(kept.filter(({ keyword }) => keyword === 'type').map(({ instancePath }) => instancePath));
  return kept.filter(({ keyword, instancePath }) => keyword === 'type' || !mistyped.has(instancePath));
}

function isBranchOf(choice: ErrorObject, error: ErrorObject): boolean {
  return (
    error.schemaPath.startsWith(`${choice.schemaPath}/`) &&
    `${error.instancePath}/`.startsWith(`${choice.instancePath}/`)
  );
}

function likeliest(choice: ErrorObject, errors: ErrorObject[]): ErrorObject[] {
  const isAtChoice = (keyword: string) => (error: ErrorObject) =>
    error.keyword === keyword && error.instancePath === choice.instancePath;
  if (choice.params.passingSchemas || errors.every(isAtChoice('required'))) return [choice];
  const branches = groupBy(errors, ({ schemaPath }) => schemaPath.slice(choice.schemaPath.length).split('/')[1]);
  const fitting = [...branches.values()].filter((branch) => !branch.some(isAtChoice('type')));
  const types = errors.filter(isAtChoice('type')).flatMap(({ params }) => params.type);
  return fitting.sort((a, b) => a.length - b.length)[0] ?? [{ ...choice, keyword: 'type', params: { type: types } }];
}
