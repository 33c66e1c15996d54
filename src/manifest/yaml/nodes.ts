import { limits } from '../../diagnostics/limits.ts';
import { keyText, resolvePlain } from '../scalars.ts';
import { isMapping, type Mapping, setKey, type Value } from '../value.ts';
import { Cursor, YamlError } from './cursor.ts';

/** Offsets in the document. A list item's key is its value. */
interface Span {
  readonly key: number;
  readonly keyEnd: number;
  readonly value: number;
  readonly valueEnd: number;
}

export type Spans = Map<Mapping | Value[], Map<string | number, Span>>;

/** How much more the aliases of one file may add to it. */
export interface AliasBudget {
  nodes: number;
}

export class YamlLimitError extends YamlError {
  constructor(
    what: string,
    offset: number,
    readonly limit: number,
  ) {
    super(what, offset);
  }
}

export interface Properties {
  anchor?: string;
  tag?: string;
}

/** Stands for an unquoted `<<`. */
export const MERGE = Symbol('<<');
export type Key = string | typeof MERGE;

const NAME = /[^ \t\n,[\]{}]*/y;
const ALIAS_NAME = /[^ \t\n,[\]{}]*?(?=:?[ \t\n]|[,[\]{}])/y;
const RESOLVED_TAGS = ['!', '!!int', '!!float', '!!bool', '!!null'];
const CHARS_PER_NODE = 32;

/** What block and flow style share: anchors, tags, merge keys, limits and positions. */
export class NodeReader extends Cursor {
  /** Of the node that was read last. */
  nodeStart = 0;
  nodeEnd = 0;
  private depth = 0;
  private anchors?: Map<string, Value>;

  constructor(
    text: string,
    private readonly budget: AliasBudget,
    readonly spans?: Spans,
  ) {
    super(text);
  }

  descend(): void {
    if (++this.depth > limits.depth) throw new YamlLimitError('nesting is too deep', this.position, limits.depth);
  }

  /** Call it with the number of each key of a mapping. */
  countKey(count: number): void {
    if (count > limits.mappingKeys) {
      throw new YamlLimitError('a mapping has too many keys', this.position, limits.mappingKeys);
    }
  }

  ascend(): void {
    this.depth--;
  }

  readProperties(): Properties | undefined {
    let properties: Properties | undefined;
    for (let { char } = this; char === '&' || char === '!'; char = this.char) {
      properties ??= {};
      if (char === '&') properties.anchor = this.readToken(NAME).slice(1);
      else properties.tag = this.readToken(NAME);
      if (properties.anchor === '') this.fail('an anchor has no name', 'quote a value that starts with &');
      this.skipBlanks();
    }
    return properties;
  }

  anchored<T extends Value>(properties: Properties | undefined, value: T): T {
    if (properties?.anchor === undefined) return value;
    this.anchors ??= new Map();
    this.anchors.set(properties.anchor, value);
    return value;
  }

  /** A copy, so that a patch to one use of an anchor leaves the others alone. */
  readAlias(): Value {
    const start = this.position;
    const value = this.anchors?.get(this.readToken(ALIAS_NAME).slice(1));
    if (value !== undefined) return this.copyOf(value);
    throw new YamlError('this alias has no anchor above it in its document', start, 'quote a value that starts with *');
  }

  scalar(text: string, isPlain: boolean, tag: string | undefined): Value {
    if (tag === '!!binary') return Buffer.from(text, 'base64').toString();
    if (tag === undefined ? !isPlain : !RESOLVED_TAGS.includes(tag)) return text;
    const value = resolvePlain(text);
    if (typeof value !== 'number' || Number.isFinite(value)) return value;
    return this.fail('JSON has no infinity or NaN, so Kubernetes cannot read this', 'put the value in quotes');
  }

  keyOf(value: Value, start: number): string {
    if (typeof value !== 'object') return keyText(value);
    throw new YamlError(`a key is ${value === null ? 'null' : 'a list or a mapping'}`, start, 'put it in quotes');
  }

  /** A later key wins over an earlier one, whether it is repeated or merged. */
  put(mapping: Mapping, key: Key, value: Value, keyStart: number, keyEnd: number): void {
    if (key !== MERGE) {
      setKey(mapping, key, value);
      if (this.spans) this.record(mapping, key, keyStart, keyEnd);
      return;
    }
    for (const source of Array.isArray(value) ? value.toReversed() : [value]) {
      if (!isMapping(source)) throw new YamlError('<< takes a mapping or a list of mappings', keyStart);
      for (const [name, merged] of Object.entries(source)) this.put(mapping, name, merged, keyStart, keyEnd);
    }
  }

  push(list: Value[], value: Value): void {
    if (this.spans) this.record(list, list.length, this.nodeStart, this.nodeEnd);
    list.push(value);
  }

  private record(parent: Mapping | Value[], step: string | number, key: number, keyEnd: number): void {
    const entries = this.spans?.get(parent) ?? new Map();
    this.spans?.set(parent, entries.set(step, { key, keyEnd, value: this.nodeStart, valueEnd: this.nodeEnd }));
  }

  private readToken(pattern: RegExp): string {
    const start = this.position;
    pattern.lastIndex = start;
    pattern.test(this.text);
    this.position = pattern.lastIndex;
    return this.text.slice(start, this.position);
  }

  private copyOf(value: Value, key = ''): Value {
    this.budget.nodes -= 1 + Math.floor((key.length + (typeof value === 'string' ? value.length : 0)) / CHARS_PER_NODE);
    if (this.budget.nodes < 0) throw new YamlLimitError('aliases add too many nodes', this.position, limits.aliasNodes);
    if (typeof value !== 'object' || value === null) return value;
    this.descend();
    const copy = Array.isArray(value) ? value.map((item) => this.copyOf(item)) : {};
    if (isMapping(value)) for (const [name, item] of Object.entries(value)) setKey(copy, name, this.copyOf(item, name));
    this.ascend();
    return copy;
  }
}
