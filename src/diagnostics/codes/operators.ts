import type { CodeTable } from '../entry.ts';

export const operatorsCodes = {
  'unusable-values': {
    severity: 'error',
    fatal: true,
    summary: "A bundle's values contradict each other, or leave out one that another needs.",
    fix: 'see the page of that bundle under docs/',
  },
  'unused-value': {
    severity: 'warning',
    summary: "A bundle's value has no effect, given its other values.",
    fix: 'remove the value, or set the one that it depends on',
  },
  'needless-takeover': {
    severity: 'note',
    summary: 'The platform is taken over, but only Camel K 1.10 to 2.4 create one when they start.',
    fix: 'use "ownership: shared", which reports a mistyped field instead of dropping it',
  },
} as const satisfies CodeTable;
