import { diagnose, InputError } from '../diagnostics/diagnostic.ts';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'something of that name is already there',
  EFBIG: 'the file would be too large',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
  ERR_INVALID_ARG_VALUE: 'the name holds a zero byte',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function causeOf(error: unknown): string {
  const code = errorCode(error) ?? String(error);
  return CAUSES[code] ?? code;
}

/** Runs a system call, and words its failure for the user. Node's own text would show absolute paths. */
export function attempt<T>(verb: 'read' | 'write', name: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    const code = verb === 'read' ? 'unreadable-file' : 'unwritable-file';
    throw new InputError(diagnose(code, `cannot ${verb} ${name}: ${causeOf(error)}`));
  }
}

export function isAbsent(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
}
