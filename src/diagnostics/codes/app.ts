import type { CodeTable } from '../entry.ts';

const fatal = { severity: 'error', fatal: true } as const;

export const appCodes = {
  'unreadable-file': {
    ...fatal,
    summary: 'A file or folder is missing, or cannot be read.',
    fix: 'check the path and its permissions',
  },
  'unwritable-file': {
    ...fatal,
    summary: 'A file, or stdout, could not be written in full. A file keeps its old content.',
    fix: 'check the free space and the permissions, then run the command again',
  },
  'outside-repository': {
    ...fatal,
    summary: 'In the sidecar, a path or a link leads out of the repository.',
    fix: 'move the file into the repository, and name it by a relative path',
  },
  'missing-program': {
    ...fatal,
    summary: 'A component needs Helm or Kustomize, and the program is not installed.',
    fix: 'install it, and put its folder on PATH',
  },
  'program-failed': {
    ...fatal,
    summary: 'Helm or Kustomize failed, or was killed. Whatever it had printed is discarded.',
    fix: 'correct what the program reports',
  },
} as const satisfies CodeTable;
