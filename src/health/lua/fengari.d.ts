/** The parts of fengari that we use. It ships no types. */
declare module 'fengari' {
  export interface State {
    readonly top: number;
    readonly ci: { readonly previous: { readonly l_base: number } };
  }
  export type JsFunction = (L: State) => number;

  interface Debug {
    readonly currentline: number;
  }

  const fengari: {
    lauxlib: {
      luaL_newstate(): State;
      luaL_loadbuffer(L: State, code: Uint8Array, size: number, name: Uint8Array): number;
    };
    lua: {
      readonly LUA_OK: number;
      readonly LUA_YIELD: number;
      readonly LUA_MULTRET: number;
      readonly LUA_MASKCOUNT: number;
      readonly LUA_TBOOLEAN: number;
      readonly LUA_TNUMBER: number;
      readonly LUA_TSTRING: number;
      readonly LUA_TLIGHTUSERDATA: number;
      readonly LUA_TFUNCTION: number;
      lua_Debug: new () => Debug;
      lua_newthread(L: State): State;
      lua_gettop(L: State): number;
      lua_settop(L: State, top: number): void;
      lua_pop(L: State, count: number): void;
      lua_checkstack(L: State, count: number): boolean;
      lua_type(L: State, index: number): number;
      lua_toboolean(L: State, index: number): boolean;
      lua_tonumber(L: State, index: number): number;
      lua_tostring(L: State, index: number): Uint8Array;
      lua_tojsstring(L: State, index: number): string;
      lua_touserdata(L: State, index: number): unknown;
      lua_topointer(L: State, index: number): { readonly nupvalues?: number };
      lua_toproxy(L: State, index: number): (L: State) => void;
      lua_pushnil(L: State): void;
      lua_pushboolean(L: State, value: boolean): void;
      lua_pushnumber(L: State, value: number): void;
      lua_pushlightuserdata(L: State, value: unknown): void;
      lua_pushjsfunction(L: State, value: JsFunction): void;
      lua_newtable(L: State): void;
      lua_setfield(L: State, index: number, key: Uint8Array): void;
      lua_setmetatable(L: State, index: number): void;
      lua_call(L: State, args: number, results: number): void;
      lua_pcall(L: State, args: number, results: number, handler: number): number;
      lua_resume(L: State, from: State, args: number): number;
      lua_yield(L: State, results: number): number;
      lua_isyieldable(L: State): boolean;
      lua_sethook(L: State, hook: () => void, mask: number, count: number): void;
      lua_getstack(L: State, level: number, frame: Debug): number;
      lua_getinfo(L: State, what: string, frame: Debug): number;
    };
  };
  export default fengari;
}

declare module 'fengari/src/lfunc.js' {
  import type { State } from 'fengari';

  const lfunc: { luaF_close(L: State, level: number): void };
  export default lfunc;
}
