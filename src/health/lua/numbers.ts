const INT64_LIMIT = 2 ** 63;
const PREFIXED_INTEGER = /^([-+]?)(0x(?:_?[\da-f])+|0b(?:_?[01])+|0o?(?:_?[0-7])+)$/i;
const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const HEX_FLOAT = /^([-+]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([-+]?\d+)$/i;
const LONGEST_NUMERAL = 1000;

export function isInt64(value: number): boolean {
  return Number.isInteger(value) && value >= -INT64_LIMIT && value < INT64_LIMIT;
}

/** Go's conversion on amd64, where whatever does not fit becomes the least integer. */
export function toInt64(value: number): number {
  const whole = Math.trunc(value) + 0;
  return isInt64(whole) ? whole : -INT64_LIMIT;
}

export function numberToString(value: number): string {
  if (isInt64(value)) return String(Number.isSafeInteger(value) ? value : BigInt(value));
  return shortestFloat(value);
}

/** Go's `%g`: the fewest digits that give the number back. */
export function shortestFloat(value: number): string {
  if (Number.isNaN(value)) return 'NaN';
  if (!Number.isFinite(value)) return value > 0 ? '+Inf' : '-Inf';
  const [digits, power] = value.toExponential().split('e');
  const exponent = Number(power);
  return exponent < -4 || exponent >= 6 ? `${digits}${exponentSuffix(exponent)}` : String(value);
}

export function exponentSuffix(exponent: number): string {
  return `e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
}

export function trimNumeral(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && ' \t\n'.includes(text.charAt(start))) start++;
  while (start < end && ' \t\n'.includes(text.charAt(end - 1))) end--;
  return end - start > LONGEST_NUMERAL ? '' : text.slice(start, end);
}

/** What a literal means, or a string in arithmetic. These follow Go's rules, so "010" is eight. */
export function parseNumber(text: string): number | undefined {
  const numeral = trimNumeral(text);
  const [, sign, body] = PREFIXED_INTEGER.exec(numeral) ?? [];
  const integer = body && asInt64(BigInt(body.replaceAll('_', '').replace(/^0(?=\d)/, '0o')), sign);
  return typeof integer === 'number' ? integer : parseGoFloat(numeral);
}

export function parseGoFloat(numeral: string): number | undefined {
  if (/^nan$/i.test(numeral)) return Number.NaN;
  if (/^[-+]?inf(?:inity)?$/i.test(numeral)) return numeral.startsWith('-') ? -Infinity : Infinity;
  const plain = numeral.replace(/(?<=\d)_(?=\d)/g, '');
  const [, sign, whole, fraction = '', power] = HEX_FLOAT.exec(plain) ?? [];
  let value = DECIMAL.test(plain) ? Number(plain) : Number.NaN;
  if (power) value = Number(`${sign}1`) * Number(`0x${whole}${fraction}`) * 2 ** (Number(power) - 4 * fraction.length);
  return Number.isFinite(value) ? value : undefined;
}

export function parseInteger(numeral: string, base: number): number | undefined {
  const [, sign, digits] = /^([-+]?)([\da-z]+)$/i.exec(numeral) ?? [];
  if (!digits || base < 2 || base > 36) return undefined;
  let magnitude = 0n;
  for (const character of digits) {
    const digit = Number.parseInt(character, base);
    if (Number.isNaN(digit)) return undefined;
    magnitude = magnitude * BigInt(base) + BigInt(digit);
    if (magnitude > INT64_LIMIT) return undefined;
  }
  return asInt64(magnitude, sign);
}

function asInt64(magnitude: bigint, sign: string | undefined): number | undefined {
  const value = sign === '-' ? -magnitude : magnitude;
  return BigInt.asIntN(64, value) === value ? Number(value) : undefined;
}

export function modulo(a: number, b: number): number {
  const rest = a % b;
  return (b > 0 && rest < 0) || (b < 0 && rest > 0) ? rest + b : rest;
}

/** Go's `math.Pow`, which squares and multiplies. JavaScript's differs from it in the last digit. */
export function power(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  if (Math.abs(exponent) === 0.5 && base > 0) return exponent > 0 ? Math.sqrt(base) : 1 / Math.sqrt(base);
  if (base === 0 || !Number.isFinite(base) || !(Math.abs(exponent) < INT64_LIMIT)) return base ** exponent;
  const whole = Math.abs(exponent) % 1 > 0.5 ? Math.ceil(Math.abs(exponent)) : Math.floor(Math.abs(exponent));
  const fraction = Math.abs(exponent) - whole;
  let product = fraction === 0 ? 1 : Math.exp(fraction * Math.log(base));
  for (let rest = whole, square = base; rest > 0; rest = Math.floor(rest / 2), square *= square) {
    if (rest % 2 === 1) product *= square;
  }
  if (product === 0 || !Number.isFinite(product)) return base ** exponent;
  return exponent < 0 ? 1 / product : product;
}
