import type { CodeTable } from '../entry.ts';

export const luaCodes = {
  'lua-error': {
    severity: 'error',
    fatal: true,
    summary: 'A health script does not compile, or fails as it runs. In Argo CD that blocks every sync of the app.',
    fix: 'correct the script; Argo CD runs Lua 5.1',
  },
  'lua-closed-library': {
    severity: 'error',
    fatal: true,
    summary: 'A health script uses `string`, `math` or another library that Argo CD opens only under `useOpenLibs`.',
    fix: 'do without the library, or set useOpenLibs',
  },
  'lua-limit': {
    severity: 'error',
    fatal: true,
    summary: 'A health script ran too long, took too much memory, or called a function that the sandbox withholds.',
    fix: 'see the limits in docs/lua.md',
  },
  'no-health-status': {
    severity: 'error',
    fatal: true,
    summary: 'A health script returned no valid status. Argo CD reports no error, and a wave waits for ever.',
    fix: 'return a status and a text message on every path, such as { status = "Progressing", message = "..." }',
  },
  'health-mismatch': {
    severity: 'error',
    fatal: true,
    summary: 'A health script gave another status or message than its test expects.',
    fix: 'correct the script or the test',
  },
  'invalid-health-test': {
    severity: 'error',
    fatal: true,
    summary: 'A health test cannot run: its script, its `health_test.yaml` or its object is missing or malformed.',
    fix: 'see docs/health-testing.md for the layout',
  },
  'health-depends-on-order': {
    severity: 'warning',
    summary: "A health script's result depends on the order of `pairs`, which in Argo CD changes from run to run.",
    fix: 'collect the keys, and sort them with table.sort',
  },
  'lua-file-encoding': {
    severity: 'warning',
    summary: 'A health script is saved in a form that Argo CD cannot compile, if it is given the file as it is.',
    fix: 'save it as UTF-8 with no byte order mark',
  },
  'fixture-of-other-kind': {
    severity: 'warning',
    summary: "A test's object is of a kind that Argo CD would not give to the script in that folder.",
    fix: 'correct the apiVersion or kind of the object, or the name of the folder',
  },
} as const satisfies CodeTable;
