/** The file system, as the stages see it. `host/` supplies it, with its guards. Failures are thrown as `InputError`. */
export interface Files {
  /** Follows links. Undefined where nothing is there. */
  kindOf(path: string): 'file' | 'folder' | undefined;
  read(path: string): Uint8Array;
  /** The names in a folder, sorted. */
  list(folder: string): string[];
}
