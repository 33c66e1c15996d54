import { readDocuments } from '../../manifest/documents.ts';
import { sourceFile } from '../../manifest/encoding.ts';
import { resolvePlain } from '../../manifest/scalars.ts';
import type { Value } from '../../manifest/value.ts';
import { childSchema, typesOf } from '../schema/inspect.ts';
import { describeTypes } from '../schema/types.ts';
import { badParameter, type Parameter } from './parameter.ts';

const WHOLE = /^(?:0|-?[1-9]\d{0,17})$/;
const DECIMAL = /^-?(?:0|[1-9]\d*)\.\d+$/;

/** A parameter's text as the type that the schema wants there. */
export function coerce(parameter: Parameter, text: string, schema: Value | undefined): Value {
  const types = typesOf(schema);
  const allows = (type: string): boolean => types.includes(type);
  if (types.length === 0) return guess(text);
  if (allows('boolean')) {
    const word = resolvePlain(text.trim().toLowerCase());
    if (typeof word === 'boolean' && (!allows('string') || text === String(word))) return word;
  }
  if ((allows('integer') || allows('number')) && WHOLE.test(text.trim())) return resolvePlain(text.trim());
  if (allows('number') && DECIMAL.test(text) && !allows('string')) return Number(text);
  const opener = text.trimStart()[0];
  if ((allows('array') && opener === '[') || (allows('object') && opener === '{')) {
    const value = parseFlow(text);
    if (value !== undefined) return value;
  } else if (allows('array') && !allows('string') && !typesOf(childSchema(schema, 0)).includes('object')) {
    return text === '' ? [] : text.split(',').map((item) => coerce(parameter, item.trim(), childSchema(schema, 0)));
  }
  if (allows('string')) return text;
  const hints = allows('array') || allows('object') ? ['write it as JSON, or set one field at a time'] : [];
  throw badParameter(parameter, `the parameter ${parameter.name} must be ${describeTypes(types)}`, hints);
}

/** With no schema, as Helm's `--set` guesses: `2.10` and `007` stay text, and `{a,b}` is a list. JSON says exactly what is meant. */
function guess(text: string): Value {
  if (/^(?:true|false|null)$/i.test(text)) return resolvePlain(text.toLowerCase());
  if (WHOLE.test(text)) return resolvePlain(text);
  if (/^\{[^{}"]+\}$/.test(text)) return text.slice(1, -1).split(',').map(guess);
  return (/^["[{]/.test(text) && isJson(text) ? parseFlow(text) : undefined) ?? text;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Through the YAML reader, which keeps large integers exact and limits the depth. No alias is allowed. */
function parseFlow(text: string): Value | undefined {
  const { documents, diagnostics } = readDocuments(sourceFile('parameter', text), { nodes: 0 });
  return documents.length === 1 && diagnostics.length === 0 ? documents[0]?.value : undefined;
}
