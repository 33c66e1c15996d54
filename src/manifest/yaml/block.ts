import type { Mapping, Value } from '../value.ts';
import { readBlockScalar } from './block-scalar.ts';
import { readInline } from './flow.ts';
import { type Key, MERGE, type NodeReader } from './nodes.ts';
import { atPlain, readPlainLine } from './plain.ts';
import { atQuoted, readQuoted } from './quoted.ts';

const USUAL_KEY = /[A-Za-z][\w./-]*:[ \n]/y;
const ALIGN = 'align it with the entries beside it';

/** The node after an indicator, or at the start of a document. It leaves the cursor on the next line's token. */
export function readBlock(reader: NodeReader, parentIndent: number, afterKey: boolean, tag?: string): Value {
  const before = reader.position;
  reader.skipToToken();
  const { position: start, column, startsLine } = reader;
  const atItem = reader.atIndicator('-');
  // A key's list may stand at the key's own indentation.
  if (startsLine && column <= parentIndent && !(afterKey && atItem && column === parentIndent)) {
    reader.nodeStart = reader.nodeEnd = before;
    return reader.scalar('', true, tag);
  }
  if (startsLine || !afterKey) {
    const collection = atItem ? readSequence(reader, column) : readMapping(reader, column);
    if (collection) {
      reader.nodeStart = start;
      reader.nodeEnd = reader.position;
      return collection;
    }
  }
  const { char } = reader;
  if (char === '&' || char === '!') return readWithProperties(reader, parentIndent, afterKey, tag);
  const isText = char === '|' || char === '>';
  const value = isText
    ? reader.scalar(readBlockScalar(reader, parentIndent), false, tag)
    : readInline(reader, parentIndent, false, tag);
  reader.nodeStart = start;
  reader.nodeEnd = reader.position;
  reader.skipToToken();
  if (reader.startsLine) return value;
  return reader.char === ':'
    ? reader.fail('a key cannot start here', 'check the indentation, or quote a value that holds ": "')
    : reader.fail('more text follows the end of a value', 'put the whole value in quotes');
}

function readWithProperties(reader: NodeReader, parentIndent: number, afterKey: boolean, tag?: string): Value {
  const properties = reader.readProperties();
  reader.descend();
  const value = readBlock(reader, parentIndent, afterKey, properties?.tag ?? tag);
  reader.ascend();
  return reader.anchored(properties, value);
}

function readSequence(reader: NodeReader, indent: number): Value[] {
  const list: Value[] = [];
  reader.descend();
  do {
    reader.position++;
    reader.push(list, readBlock(reader, indent, false));
  } while (reader.column === indent && reader.atIndicator('-'));
  if (reader.column > indent) reader.fail('this line is indented too far for the list above', ALIGN);
  reader.ascend();
  return list;
}

/** Undefined, with nothing read, where no key is at the cursor. */
function readMapping(reader: NodeReader, indent: number): Mapping | undefined {
  const mapping: Mapping = {};
  reader.descend();
  const found = readPair(reader, mapping, indent);
  for (let count = 2; found && reader.column >= indent; count++) {
    reader.countKey(count);
    if (reader.column > indent) reader.fail('this line is not aligned with any key above it', ALIGN);
    if (!readPair(reader, mapping, indent)) {
      reader.fail('expected "key: value"', 'check the indentation, and that a space follows the colon');
    }
  }
  reader.ascend();
  return found ? mapping : undefined;
}

function readPair(reader: NodeReader, mapping: Mapping, indent: number): boolean {
  const start = reader.position;
  if (reader.atIndicator('?')) {
    reader.position++;
    const key = reader.keyOf(readBlock(reader, indent, false), start);
    const { nodeStart, nodeEnd } = reader;
    const hasValue = reader.column === indent && reader.atIndicator(':');
    if (hasValue) reader.position++;
    reader.put(mapping, key, hasValue ? readBlock(reader, indent, false) : null, nodeStart, nodeEnd);
    return true;
  }
  const key = readKey(reader);
  if (key === undefined) {
    reader.position = start;
    return false;
  }
  const end = reader.position++;
  reader.put(mapping, key, readBlock(reader, indent, true), start, end);
  return true;
}

/** It leaves the cursor on the colon. */
function readKey(reader: NodeReader): Key | undefined {
  const { text, position: start } = reader;
  USUAL_KEY.lastIndex = start;
  if (USUAL_KEY.test(text)) {
    reader.position = USUAL_KEY.lastIndex - 2;
    return reader.keyOf(reader.scalar(text.slice(start, reader.position), true, undefined), start);
  }
  const properties = reader.readProperties();
  const isAlias = reader.char === '*';
  const isPlain = atPlain(reader);
  if (!isAlias && !isPlain && !atQuoted(reader)) return undefined;
  const written = isAlias ? reader.readAlias() : isPlain ? readPlainLine(reader, false) : readQuoted(reader);
  reader.skipBlanks();
  if (!reader.atIndicator(':') || text.indexOf('\n', start) < reader.position) return undefined;
  if (isPlain && written === '<<') return MERGE;
  const value = typeof written === 'string' ? reader.scalar(written, isPlain, properties?.tag) : written;
  return reader.keyOf(reader.anchored(properties, value), start);
}
