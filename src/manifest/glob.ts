/** `*` stands for any run of characters. No regular expression, so no pattern is slow. */
export function matchesGlob(pattern: string, text: string): boolean {
  const star = pattern.indexOf('*');
  if (star < 0) return pattern === text;
  for (let index = 0; index < star; index++) if (pattern.charCodeAt(index) !== text.charCodeAt(index)) return false;
  const parts = pattern.slice(star + 1).split('*');
  const last = parts.pop() as string;
  let position = star;
  for (const part of parts) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
