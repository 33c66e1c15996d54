import type { FormatDefinition } from 'ajv';
import { TIMESTAMP } from '../../manifest/scalars.ts';

type Described<T extends string | number> = FormatDefinition<T> & {
  readonly validate: (value: T) => boolean;
  /** Follows "must be". */
  readonly expected: string;
};
export type TextFormat = Described<string>;
export type Formats = Readonly<Record<string, TextFormat | Described<number>>>;

export function textFormat(expected: string, validate: (text: string) => boolean): TextFormat {
  return { type: 'string', expected, validate };
}

const DNS_LABEL = /^[a-z0-9](?:[-a-z0-9]*[a-z0-9])?$/;
const DNS_SUBDOMAIN = /^[a-z0-9](?:[-a-z0-9]*[a-z0-9])?(?:\.[a-z0-9](?:[-a-z0-9]*[a-z0-9])?)*$/;
const LABEL_WORD = /^[A-Za-z0-9](?:[-\w.]{0,61}[A-Za-z0-9])?$/;
const QUANTITY = /^[-+]?\d*(?:\.\d*)?(?:[KMGTPE]i|[numkMGTPE]|[eE][-+]?\d+)?$/;

export const dnsLabel = textFormat(
  'at most 63 lower-case letters, digits and "-", with a letter or digit at each end',
  (text) => text.length <= 63 && DNS_LABEL.test(text),
);

export const dnsSubdomain = textFormat(
  'at most 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end',
  (text) => text.length <= 253 && DNS_SUBDOMAIN.test(text),
);

export const timestamp = textFormat('a time such as 2030-01-31T12:00:00Z', (text) => TIMESTAMP.test(text));

export const base64 = textFormat('base64', (text) => {
  const joined = text.replace(/[\r\n]/g, '');
  return joined.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(joined);
});

const int32: Described<number> = {
  type: 'number',
  expected: 'an integer that fits in 32 bits',
  validate: (value) => value >= -(2 ** 31) && value < 2 ** 31,
};

const WORD_RULE = 'at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end';
const KEY_RULE = `an optional DNS name and "/", then ${WORD_RULE}`;

function isQualifiedName(text: string): boolean {
  const slash = text.indexOf('/');
  return LABEL_WORD.test(text.slice(slash + 1)) && (slash < 0 || dnsSubdomain.validate(text.slice(0, slash)));
}

/** An empty string is a field left out, which `required` sees to. */
export const BUILT_IN_FORMATS: Formats = {
  'annotation-key': textFormat(KEY_RULE, (text) => isQualifiedName(text.toLowerCase())),
  byte: base64,
  'data-key': textFormat('at most 253 letters, digits, "-", "_" and "."', (text) =>
    /^(?!\.$|\.\.)[-\w.]{1,253}$/.test(text),
  ),
  'dns-label': textFormat(dnsLabel.expected, (text) => text === '' || dnsLabel.validate(text)),
  int32,
  int64: {
    type: 'number',
    expected: 'an integer that fits in 64 bits',
    validate: (value) => Math.abs(value) < 2 ** 63,
  },
  'label-key': textFormat(KEY_RULE, isQualifiedName),
  'label-value': textFormat(WORD_RULE, (text) => text === '' || LABEL_WORD.test(text)),
  'port-name': textFormat(
    'at most 15 lower-case letters, digits and single inner hyphens, with at least one letter',
    (text) => text === '' || (text.length <= 15 && DNS_LABEL.test(text) && /[a-z]/.test(text) && !text.includes('--')),
  ),
  quantity: textFormat(
    'a quantity such as 250m, 1.5 or 512Mi',
    (text) => /\S/.test(text) && QUANTITY.test(text.trim()),
  ),
  timestamp,
};
