import { exponentSuffix, shortestFloat } from '../numbers.ts';

/** Go's `%e`, `%f` and `%g` of a finite number that is not negative. Ties round to even, where JavaScript's go up. */
export function formatFloat(value: number, verb: string, precision: number | undefined): string {
  if (verb === 'f') return withPoint(String(rounded(value, precision ?? 6)), precision ?? 6);
  if (verb === 'e') {
    const { digits, exponent } = significant(value, (precision ?? 6) + 1);
    return withPoint(digits, precision ?? 6) + exponentSuffix(exponent);
  }
  if (precision === undefined) return shortestFloat(value);
  const count = Math.max(precision, 1);
  const { digits, exponent } = significant(value, count);
  const isLong = exponent < -4 || exponent >= count;
  const [whole, fraction = ''] = withPoint(digits, count - 1 - (isLong ? 0 : exponent)).split('.');
  const kept = fraction.slice(0, fraction.search(/(?<!0)0*$/));
  return `${whole}${kept && '.'}${kept}${isLong ? exponentSuffix(exponent) : ''}`;
}

/** The nearest integer to value × 10^places, exactly. */
function rounded(value: number, places: number): bigint {
  let whole = value;
  let denominator = 1n;
  for (; !Number.isInteger(whole); whole *= 2) denominator *= 2n;
  const numerator = BigInt(whole) * 10n ** BigInt(Math.max(places, 0));
  denominator *= 10n ** BigInt(Math.max(-places, 0));
  const quotient = numerator / denominator;
  const twiceRest = (numerator % denominator) * 2n;
  return twiceRest > denominator || (twiceRest === denominator && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

function significant(value: number, count: number): { digits: string; exponent: number } {
  const exponent = Number(value.toExponential(40).split('e')[1]);
  const digits = String(rounded(value, count - 1 - exponent)).padEnd(count, '0');
  return { digits: digits.slice(0, count), exponent: exponent + digits.length - count };
}

function withPoint(digits: string, places: number): string {
  const padded = digits.padStart(places + 1, '0');
  return places === 0 ? padded : `${padded.slice(0, -places)}.${padded.slice(-places)}`;
}
