import type { Machine } from '../machine.ts';
import { isInt64, numberToString, parseNumber, toInt64 } from '../numbers.ts';
import { fromBytes, type LuaType, type LuaValue, toBytes, typeOf, WIDE_CHARACTER } from '../values.ts';
import { formatFloat } from './format-float.ts';

interface Directive {
  readonly flags: string;
  readonly width: number;
  readonly precision?: number;
  readonly verb: string;
}

const DIRECTIVE = /%([-+# 0]*)(\d{0,6})(?:\.(\d{0,6}))?([\xc2-\xf4][\x80-\xbf]+|.?)/gs;
const RADIX: Readonly<Record<string, number>> = { b: 2, o: 8, d: 10, i: 10, x: 16, X: 16 };
const RADIX_PREFIX: Readonly<Record<string, string>> = { b: '0b', o: '0', x: '0x', X: '0X' };
const GO_TYPES: Readonly<Record<LuaType, string>> = {
  nil: '*lua.LNilType',
  boolean: 'lua.LBool',
  number: 'lua.LNumber',
  string: 'lua.LString',
  table: '*lua.LTable',
  function: '*lua.LFunction',
  thread: '*lua.LState',
  userdata: '*lua.LUserData',
};

/** `string.format` is Go's `Sprintf`. It never fails: a mistake shows in the text, as `%!d(MISSING)`. */
export function format(machine: Machine, template: string, values: readonly LuaValue[]): string {
  machine.meter.spend(template.length);
  // The count of arguments that gopher-lua passes on includes one for each %%.
  const pending = values.slice(0, template.split('%').length - template.split('%%').length).reverse();
  const text = template.replace(
    DIRECTIVE,
    (_, flags: string, width: string, places: string | undefined, verb: string) => {
      if (verb === '%') return '%';
      if (verb === '') return '%!(NOVERB)';
      if (pending.length === 0) return `%!${verb}(MISSING)`;
      const value = pending.pop();
      const directive = {
        flags,
        verb,
        width: Number(width),
        precision: places === undefined ? undefined : Number(places),
      };
      machine.meter.spend(directive.width + (directive.precision ?? 0) + machine.describe(value).length);
      return formatValue(machine, value, directive);
    },
  );
  const extra = pending.reverse().flatMap((value) => [', ', GO_TYPES[typeOf(value)], '=', machine.describe(value)]);
  return machine.join(extra.length > 0 ? [text, '%!(EXTRA ', ...extra.slice(1), ')'] : [text]);
}

function formatValue(machine: Machine, value: LuaValue, directive: Directive): string {
  const { verb } = directive;
  const text = machine.describe(value);
  if (verb === 'T') return formatText(GO_TYPES[typeOf(value)], { ...directive, verb: 's' });
  if (typeof value === 'number') return formatNumber(value, directive);
  if (typeof value === 'string' && 'di'.includes(verb)) {
    return parseNumber(value) === undefined
      ? formatNumber(0, directive)
      : formatText(value, { ...directive, verb: 's' });
  }
  if ('svqxX'.includes(verb)) return formatText(text, directive);
  if (value === undefined) return '&{}';
  if (typeof value === 'boolean' && verb === 't') return pad(text, directive);
  const shown = typeof value === 'string' ? formatText(text, { ...directive, verb: 's' }) : pad(text, directive);
  return `%!${verb}(${typeof value === 'string' ? 'string' : GO_TYPES[typeOf(value)]}=${shown})`;
}

function formatNumber(value: number, directive: Directive): string {
  const { verb } = directive;
  if ('sq'.includes(verb)) return formatText(numberToString(value), directive);
  if (RADIX[verb]) return formatInteger(toInt64(value), directive);
  if ('eEfFgG'.includes(verb)) return formatReal(value, directive);
  if (verb === 'c') {
    const code = toInt64(value);
    return pad(toBytes(String.fromCodePoint(code < 0 || code > 0x10ffff ? 0xfffd : code)), directive);
  }
  const plain = { ...directive, verb: isInt64(value) ? 'd' : 'g' };
  if (verb === 'v') return formatNumber(value, { ...plain, flags: plain.flags.replace(/[+#]/g, '') });
  return `%!${verb}(${isInt64(value) ? 'int64' : 'float64'}=${formatNumber(value, plain)})`;
}

function formatInteger(value: number, directive: Directive): string {
  const { flags, width, precision, verb } = directive;
  const spaced = { ...directive, flags: flags.replaceAll('0', '') };
  if (value === 0 && precision === 0) return pad('', spaced);
  const sign = signOf(value < 0, flags);
  const least = precision ?? (padsWithZeros(flags) ? width - sign.length : 0);
  const digits = BigInt(Math.abs(value)).toString(RADIX[verb]).padStart(least, '0');
  const isMarked = flags.includes('#') && !(verb === 'o' && digits.startsWith('0'));
  return pad(
    sign + (isMarked ? (RADIX_PREFIX[verb] ?? '') : '') + (verb === 'X' ? digits.toUpperCase() : digits),
    spaced,
  );
}

function formatReal(value: number, directive: Directive): string {
  const { flags, width, precision, verb } = directive;
  const spaced = { ...directive, flags: flags.replaceAll('0', '') };
  const sign = signOf(value < 0 || Object.is(value, -0), flags);
  if (!Number.isFinite(value)) return pad(Number.isNaN(value) ? `${sign}NaN` : `${sign || '+'}Inf`, spaced);
  const digits = formatFloat(Math.abs(value), verb.toLowerCase(), precision);
  const cased = 'EG'.includes(verb) ? digits.toUpperCase() : digits;
  return pad(sign + cased.padStart(padsWithZeros(flags) ? width - sign.length : 0, '0'), spaced);
}

function formatText(bytes: string, directive: Directive): string {
  const { precision, verb } = directive;
  if ('xX'.includes(verb)) {
    const hex = Buffer.from(bytes.slice(0, precision), 'latin1').toString('hex');
    return pad(verb === 'X' ? hex.toUpperCase() : hex, directive);
  }
  const kept = precision === undefined ? bytes : charactersOf(bytes).slice(0, precision).join('');
  return pad(verb === 'q' ? `"${charactersOf(kept).map(quoteCharacter).join('')}"` : kept, directive);
}

function charactersOf(bytes: string): string[] {
  return bytes.match(new RegExp(`${WIDE_CHARACTER.source}|.`, 'gs')) ?? [];
}

function quoteCharacter(bytes: string): string {
  const named = '\x07\b\f\n\r\t\v"\\'.indexOf(bytes);
  if (named >= 0) return `\\${'abfnrtv"\\'[named]}`;
  if (bytes.length === 1) return /[ -~]/.test(bytes) ? bytes : `\\x${Buffer.from(bytes, 'latin1').toString('hex')}`;
  const character = fromBytes(bytes);
  if (/[\p{L}\p{M}\p{N}\p{P}\p{S}]/u.test(character)) return bytes;
  const code = (character.codePointAt(0) as number).toString(16);
  return code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`;
}

function signOf(isNegative: boolean, flags: string): string {
  if (isNegative) return '-';
  return ['+', ' '].find((flag) => flags.includes(flag)) ?? '';
}

function padsWithZeros(flags: string): boolean {
  return flags.includes('0') && !flags.includes('-');
}

/** A width counts characters, and not bytes. */
function pad(bytes: string, { flags, width }: Directive): string {
  if (width === 0) return bytes;
  const padding = (padsWithZeros(flags) ? '0' : ' ').repeat(Math.max(0, width - charactersOf(bytes).length));
  return flags.includes('-') ? bytes + padding : padding + bytes;
}
