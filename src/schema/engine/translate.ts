import type { ErrorObject, ValidateFunction } from 'ajv';
import { clip, counted } from '../../diagnostics/wording.ts';
import { pathOfPointer } from '../../manifest/pointer.ts';
import { childOf, formatPath, isMapping, mappingAt, type Path, stringsAt, type Value } from '../../manifest/value.ts';
import { type Fault, faultAt, missingField, unknownField } from '../fault.ts';
import { firstDuplicate } from './duplicates.ts';
import type { Formats } from './formats.ts';

/** Marks a custom string that has a format. By a slip of its own, the server lets a list pass for one. */
export const TAKES_LISTS = 'takesLists';

const INSIDE_CHOICE = /\/(?:oneOf|anyOf)\/\d+\//;
const LONGEST_QUOTE = 120;
const BASE64_HINT = 'encode it; a Secret takes plain text under stringData';
const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  bigint: 'a number',
  boolean: 'a boolean',
  integer: 'an integer',
  number: 'a number',
  object: 'a mapping',
  string: 'a string',
};
const COUNTED: Readonly<Record<string, string>> = { Length: 'character', Items: 'item', Properties: 'key' };

/** Runs a validator on the value at `prefix`, and words its errors: one for each place. */
export function faultsFrom(validator: ValidateFunction, value: Value, formats: Formats, prefix: Path = []): Fault[] {
  if (validator(value)) return [];
  const faults = new Map<string, Fault>();
  for (const error of validator.errors ?? []) {
    if (error.keyword === 'if' || error.keyword === 'propertyNames' || INSIDE_CHOICE.test(error.schemaPath)) continue;
    const fault = faultOf(error, [...prefix, ...pathOfPointer(value, error.instancePath)], formats);
    const place = formatPath(fault?.path ?? []);
    if (fault && !faults.has(place)) faults.set(place, fault);
  }
  return [...faults.values()];
}

function faultOf(error: ErrorObject, path: Path, formats: Formats): Fault | undefined {
  const { keyword, params } = error;
  const [data, schema] = [error.data as Value, error.schema as Value];
  const invalid = (problem: string, more?: Partial<Fault>): Fault => faultAt('invalid-field', path, problem, more);
  switch (keyword) {
    case 'additionalProperties':
      return unknownField(path, params.additionalProperty, Object.keys(error.parentSchema?.properties ?? {}));
    case 'required':
      return missingField([...path, params.missingProperty]);
    case 'type':
      return typeFault(error, path);
    case 'enum': {
      const allowed = (schema as Value[]).filter((value) => value !== null && value !== '').map(String);
      const choice = typeof data === 'string' ? { written: data, among: allowed } : undefined;
      return invalid(`must be one of ${clip(allowed.join(', '), LONGEST_QUOTE)}`, { choice });
    }
    case 'format': {
      const expected = formats[params.format]?.expected;
      if (error.propertyName !== undefined) {
        // The key is not quoted, since a value that lacks its colon and space runs into it.
        const text = `: each key of ${formatPath(path)} must be ${expected}`;
        return { code: 'invalid-field', path: [...path, error.propertyName], text, hints: ['correct the key'] };
      }
      return invalid(`must be ${expected}`, { hints: params.format === 'byte' ? [BASE64_HINT] : [] });
    }
    case 'pattern':
      return invalid(`must match ${clip(params.pattern, LONGEST_QUOTE)}`);
    case 'multipleOf':
      return invalid(`must be a multiple of ${params.multipleOf}`);
    case 'uniqueBy': {
      const keys = schema as string[];
      const item = [...path, firstDuplicate(data as Value[], keys)];
      const what = keys.length > 0 ? `the ${keys.join(' and ')} of an earlier item` : 'an earlier item';
      return faultAt('invalid-field', item, `repeats ${what}`, { hints: ['remove or change one of the two'] });
    }
    case 'oneOf':
    case 'anyOf':
      return choiceFault(error, path);
    case 'not':
      return isBlank(data) ? missingField(path) : invalid('has a form that its schema rules out');
    default:
      return keyword === 'minItems' && params.limit === 1 ? emptyList(path) : invalid(boundOf(error));
  }
}

function typeFault({ data, schema, parentSchema }: ErrorObject, path: Path): Fault | undefined {
  if (data === null) return { ...missingField(path), text: `: ${formatPath(path)} needs a value` };
  const types = [schema as string | string[]].flat().filter((type) => type !== 'null');
  // To ajv, an integer that a double cannot hold is no number at all.
  if (typeof data === 'bigint' && types.some((type) => type === 'integer' || type === 'number')) {
    const fits = parentSchema?.format === 'quantity' || (parentSchema?.format === 'int64' && data < 2n ** 63n);
    return fits ? undefined : faultAt('invalid-field', path, 'is too large');
  }
  const found = Array.isArray(data) ? 'array' : typeof data;
  const problem = `must be ${types.map((type) => TYPE_NAMES[type]).join(' or ')}, not ${TYPE_NAMES[found]}`;
  const doubtful = found === 'array' && parentSchema?.[TAKES_LISTS] === true;
  return faultAt('invalid-field', path, problem, { hints: typeHints(types, data as Value), doubtful });
}

function typeHints(types: readonly string[], data: Value): string[] {
  if (types.includes('string') && typeof data !== 'object') return ['put the value in quotes'];
  if (types.includes('array')) return ['start each item with "- "'];
  const unquoted = types.includes('boolean') ? /^(?:true|false)$/ : /^-?[\d.]+$/;
  return typeof data === 'string' && unquoted.test(data) ? ['remove the quotes'] : [];
}

function emptyList(path: Path): Fault {
  return faultAt('invalid-field', path, 'must not be empty', { hints: ['add an item'] });
}

function choiceFault({ keyword, schema, data, params }: ErrorObject, path: Path): Fault {
  const branches = schema as Value[];
  const amount = keyword === 'oneOf' ? 'exactly one' : 'at least one';
  const fields = branches.map((branch) => stringsAt(branch, 'required').join(' with '));
  const isLacking = (branch: Value): boolean =>
    stringsAt(branch, 'required').some((key) => isBlank(childOf(data as Value, key)));
  const isChoiceOfFields = isMapping(data) && fields.every(Boolean);
  const valuesMatter = branches.some((branch) => Object.keys(mappingAt(branch)).length > 1 && !isLacking(branch));
  if (!isChoiceOfFields || valuesMatter) {
    return faultAt('invalid-field', path, `must have ${amount} of the forms that its schema allows`);
  }
  const code = params.passingSchemas ? 'invalid-field' : 'missing-field';
  return faultAt(code, path, `must set ${amount} of ${clip(fields.join(', '), LONGEST_QUOTE)}`, { atValue: false });
}

function boundOf({ keyword, params }: ErrorObject): string {
  const unit = COUNTED[keyword.slice('min'.length)];
  const side = /^min/.test(keyword) ? 'at least' : 'at most';
  if (unit) return `must have ${side} ${counted(params.limit, unit)}`;
  return `must be ${{ '>': 'above', '<': 'below' }[params.comparison as string] ?? side} ${params.limit}`;
}

function isBlank(value: Value | undefined): boolean {
  return (value ?? '') === '' || (Array.isArray(value) && value.length === 0);
}
