import fc from 'fast-check';
import YAML from 'yaml';

/** Unquoted, each of these is something other than it looks to some YAML reader. */
export const AWKWARD_SCALARS =
  `y Y n on Off oN yes NO true True tRUE null Null ~ nil = << 0 -0 +1 00 0644 089 0o14 0O14 0x1F 0X1f -0x1F
  0b11 -0b11 0b2 1_000 _1 1_ 1__0 0_7 1e3 1E+3 1e 1e-7 1e21 1e400 1.0 1. .5 -.5 +.5 . .e3 1.5e3 1_0.5 ._5 1.2.3 1,000 12:30:45
  190:20:30.15 2024-01-02 2024-01-02T03:04:05Z 9007199254740993 -9007199254740993 9223372036854775807 9223372036854775808
  -9223372036854775808 -9223372036854775809 18446744073709551615 18446744073709551616 123456789012345678901234567890
  0.1234567890123456789 100m 1Gi 5s -x --flag=1 a:b a#b $(VAR) \${VAR} ~x ?x :x é 日本 😀 Infinity NaN .infinity`.split(
    /\s+/,
  );

const PIECES = [...' \n\t:-#"\'\\{}[],&*!|>%@`?aé😀\u00a0', ': ', ' #', '\n\n', '---', '...', 'word', '  '];
const UNPRINTABLE = [...'\0\r\x1b\x7f\x85\u2028\ufeff'];

function valuesOf(pieces: string[], scalars: string[]) {
  const text = fc.oneof(fc.constantFrom(...scalars), fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 }));
  const number = fc.oneof(fc.integer(), fc.constantFrom(0.5, -1.25e-9, 1e21, 3.14));
  const mappingOf = (values) => fc.dictionary(text, values, { maxKeys: 4, noNullPrototype: true });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      text,
      number,
      fc.constantFrom(true, false, null),
      fc.array(tie('value'), { maxLength: 3 }),
      mappingOf(tie('value')),
    ),
  }));
  return fc.record({ a: value, b: mappingOf(value) }, { noNullPrototype: true });
}

export const awkwardValues = valuesOf([...PIECES, ...UNPRINTABLE], AWKWARD_SCALARS);

const styles = fc.record({
  indent: fc.integer({ min: 2, max: 4 }),
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(0, 30, 50),
  collectionStyle: fc.constantFrom('any', 'flow'),
  defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED'),
});

/** One document, as the yaml library writes it in some style. */
export const spellings = fc
  .tuple(valuesOf(PIECES, ['yes', '12', '1.5', 'null', 'some plain words that go on and on']), styles)
  .map(([value, style]) =>
    YAML.stringify(
      { ...value, again: value.b },
      { ...style, version: '1.1', defaultKeyType: 'PLAIN', minContentWidth: 10 },
    ),
  )
  // Kubernetes refuses a question mark or a leading colon between brackets, and a tab at the start of a text.
  .filter((text) => !/\?|\s:|^ *\t/m.test(text))
  // The library's slip, when it folds a quoted text that is indented past the line's width.
  .filter((text) => !text.includes('undefined'));
