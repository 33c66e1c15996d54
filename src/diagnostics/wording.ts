export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b and 3 more`. */
export function someNames<T>(things: readonly T[], nameOf: (thing: T) => string, most = 3): string {
  const names = things.slice(0, most).map(nameOf);
  const last = things.length > most ? `${things.length - most} more` : (names.pop() ?? '');
  return names.length > 0 ? `${names.join(', ')} and ${last}` : last;
}

/** At most `longest` characters, with an ellipsis where some are left out. */
export function clip(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** One UTF-16 unit, as JSON escapes it. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
