import fengari, { type JsFunction, type State } from 'fengari';
import lfunc from 'fengari/src/lfunc.js';
import type { Meter } from './meter.ts';
import { LuaError, type LuaFunction, type LuaValue } from './values.ts';

const { lua, lauxlib } = fengari;

export type NativeThread = State;
/** Pushes a value of fengari's own. */
export type NativeValue = (thread: State) => void;

export interface Frame {
  readonly function: LuaFunction;
  readonly translatedLine: number;
}

// None of fengari's libraries is ever opened, so this state holds nothing for a script to reach or to change.
let shared: State | undefined;
const literals = new WeakMap<Uint8Array, string>();

function newThread(): State {
  shared ??= lauxlib.luaL_newstate();
  const thread = lua.lua_newthread(shared);
  lua.lua_pop(shared, 1);
  return thread;
}

export function compileNative(text: string, failure: (problem: string, line: number) => Error): NativeValue {
  const thread = newThread();
  const code = Buffer.from(text, 'latin1');
  if (lauxlib.luaL_loadbuffer(thread, code, code.length, Buffer.from('=')) === lua.LUA_OK) {
    return lua.lua_toproxy(thread, -1);
  }
  const [, line, problem = ''] = /^(?::(\d+): )?(.*)/.exec(lua.lua_tojsstring(thread, -1)) ?? [];
  throw failure(problem, Number(line));
}

/** The bridge to fengari, for one run. Tables and computed strings cross it as opaque values. */
export class Engine {
  private thread = newThread();
  private readonly functions = new WeakMap<object, LuaFunction>();
  /** fengari unwinds on any exception, but keeps only its own. */
  private thrown: unknown;
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  /** A function for scripts to call. Its arguments cost steps by their size. */
  wrap(body: (args: LuaValue[]) => readonly LuaValue[]): LuaFunction {
    const native: JsFunction = (thread) => {
      try {
        const args = this.readFrom(thread, 1);
        let size = 0;
        for (const value of args) size += typeof value === 'string' ? value.length + 8 : 8;
        this.meter.spend(1);
        this.meter.scan(size);
        return this.pushAll(thread, body(args));
      } catch (error) {
        if (error instanceof Error || error instanceof LuaError) this.thrown = error;
        throw error;
      }
    };
    const wrapped: LuaFunction = { type: 'function', native: (thread) => lua.lua_pushjsfunction(thread, native) };
    this.functions.set(native, wrapped);
    return wrapped;
  }

  /** Has a factory of the translated code make the closure that stands for `identity`. */
  instantiate(factory: LuaFunction, identity: LuaFunction): LuaFunction {
    this.pushCall(factory, []);
    lua.lua_pushlightuserdata(this.thread, identity);
    lua.lua_call(this.thread, 1, 1);
    identity.native = lua.lua_toproxy(this.thread, -1);
    this.functions.set(lua.lua_topointer(this.thread, -1), identity);
    lua.lua_pop(this.thread, 1);
    return identity;
  }

  /** `handler` is called in the place of anything that is not a function, with that value as its first argument. */
  onCallOfOther(handler: LuaFunction): void {
    for (const sample of [undefined, false, 0, '']) {
      this.push(this.thread, sample);
      lua.lua_newtable(this.thread);
      handler.native(this.thread);
      lua.lua_setfield(this.thread, -2, Buffer.from('__call'));
      lua.lua_setmetatable(this.thread, -2);
      lua.lua_pop(this.thread, 1);
    }
  }

  call(callee: LuaValue, args: readonly LuaValue[]): LuaValue[] {
    const base = this.pushCall(callee, args);
    lua.lua_call(this.thread, args.length, lua.LUA_MULTRET);
    return this.takeAbove(this.thread, base);
  }

  protectedCall(callee: LuaValue, args: readonly LuaValue[]): LuaValue[] | LuaError {
    const base = this.pushCall(callee, args);
    const status = lua.lua_pcall(this.thread, args.length, lua.LUA_MULTRET, 0);
    if (status === lua.LUA_OK) return this.takeAbove(this.thread, base);
    lua.lua_settop(this.thread, base);
    return this.takeError();
  }

  startThread(body: LuaFunction): NativeThread {
    const thread = newThread();
    body.native(thread);
    return thread;
  }

  resume(thread: NativeThread, args: readonly LuaValue[]): { values: LuaValue[]; yielded: boolean } | LuaError {
    const parent = this.thread;
    this.thread = thread;
    const status = lua.lua_resume(thread, parent, this.pushAll(thread, args));
    this.thread = parent;
    if (status !== lua.LUA_OK && status !== lua.LUA_YIELD) return this.takeError();
    return { values: this.takeAbove(thread, 0), yielded: status === lua.LUA_YIELD };
  }

  /** Does not return, unless there is nothing to yield to. */
  yield(values: readonly LuaValue[]): void {
    if (lua.lua_isyieldable(this.thread)) lua.lua_yield(this.thread, this.pushAll(this.thread, values));
  }

  /** The running functions, innermost first. */
  *frames(): Generator<Frame> {
    const frame = new lua.lua_Debug();
    for (let level = 0; lua.lua_getstack(this.thread, level, frame); level++) {
      lua.lua_checkstack(this.thread, 1);
      lua.lua_getinfo(this.thread, 'fl', frame);
      const running = this.read(this.thread, -1) as LuaFunction;
      lua.lua_pop(this.thread, 1);
      this.meter.scan(level * 8);
      yield { function: running, translatedLine: frame.currentline };
    }
  }

  isDeeperThan(levels: number): boolean {
    return lua.lua_getstack(this.thread, levels, new lua.lua_Debug()) !== 0;
  }

  /** Gives every closure a private copy of the running functions' locals. */
  detachClosures(): void {
    lfunc.luaF_close(this.thread, 0);
  }

  private pushCall(callee: LuaValue, args: readonly LuaValue[]): number {
    const base = lua.lua_gettop(this.thread);
    this.pushAll(this.thread, [callee]);
    this.pushAll(this.thread, args);
    return base;
  }

  private takeError(): LuaError {
    // The one error that fengari can still raise by itself.
    const error = this.thrown ?? new LuaError('stack overflow');
    this.thrown = undefined;
    if (error instanceof LuaError) return error;
    throw error;
  }

  private takeAbove(thread: State, base: number): LuaValue[] {
    const values = this.readFrom(thread, base + 1);
    lua.lua_settop(thread, base);
    return values;
  }

  private readFrom(thread: State, first: number): LuaValue[] {
    const values: LuaValue[] = [];
    for (let index = first, top = lua.lua_gettop(thread); index <= top; index++) values.push(this.read(thread, index));
    return values;
  }

  private read(thread: State, index: number): LuaValue {
    switch (lua.lua_type(thread, index)) {
      case lua.LUA_TLIGHTUSERDATA:
        return lua.lua_touserdata(thread, index) as LuaValue;
      case lua.LUA_TNUMBER:
        return lua.lua_tonumber(thread, index);
      case lua.LUA_TBOOLEAN:
        return lua.lua_toboolean(thread, index);
      case lua.LUA_TSTRING: {
        const bytes = lua.lua_tostring(thread, index);
        if (!literals.has(bytes)) literals.set(bytes, Buffer.from(bytes).toString('latin1'));
        return literals.get(bytes);
      }
      case lua.LUA_TFUNCTION: {
        const known = this.functions.get(lua.lua_topointer(thread, index));
        return known ?? { type: 'function', native: lua.lua_toproxy(thread, index) };
      }
      default:
        return undefined;
    }
  }

  private pushAll(thread: State, values: readonly LuaValue[]): number {
    if (!lua.lua_checkstack(thread, values.length + 2)) throw new LuaError('registry overflow');
    for (const value of values) this.push(thread, value);
    return values.length;
  }

  private push(thread: State, value: LuaValue): void {
    if (value === undefined) lua.lua_pushnil(thread);
    else if (typeof value === 'boolean') lua.lua_pushboolean(thread, value);
    else if (typeof value === 'number') lua.lua_pushnumber(thread, value);
    else if (typeof value === 'object' && value.type === 'function') value.native(thread);
    else lua.lua_pushlightuserdata(thread, value);
  }
}
