import { isUtf8 } from 'node:buffer';
import { diagnose, InputError } from '../diagnostics/diagnostic.ts';
import type { SourceFile } from '../diagnostics/place.ts';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** By the byte order mark, or else by the zero byte that UTF-16 puts beside a first ASCII character. */
export function encodingOf(bytes: Uint8Array): Encoding {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** A file's text, however it was saved. */
export function decodeFile(name: string, bytes: Uint8Array): SourceFile {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-8') {
    if (isUtf8(buffer)) return sourceFile(name, buffer.toString('utf8'));
    const line = buffer.toString('utf8').split('\ufffd', 1)[0]?.split('\n').length;
    throw badEncoding(name, 'is not UTF-8: it may be in a legacy encoding such as Windows-1252', line);
  }
  if (buffer.length % 2 !== 0) throw badEncoding(name, 'starts as UTF-16 but has an odd number of bytes', 1);
  const text = (encoding === 'utf-16be' ? Buffer.from(buffer).swap16() : buffer).toString('utf16le');
  if (text.includes('\0')) throw badEncoding(name, 'is UTF-32, or is not text', 1);
  return sourceFile(name, text);
}

export function sourceFile(name: string, text: string): SourceFile {
  const unixText = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  // Joining files leaves a mark at the start of a later line too.
  return { name, text: unixText.includes('\ufeff') ? unixText.replace(/^\ufeff/gm, '') : unixText };
}

function badEncoding(file: string, problem: string, line: number | undefined): InputError {
  return new InputError(diagnose('invalid-encoding', `${file} ${problem}`, { where: () => ({ file, line }) }));
}
