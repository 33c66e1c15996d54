import type { Machine } from '../machine.ts';
import { parseGoFloat, parseInteger, parseNumber, trimNumeral } from '../numbers.ts';
import { rawSet, stringify } from '../operators.ts';
import { is, isTruthy, LuaError, type LuaValue, typeOf, type Userdata } from '../values.ts';
import { type Arguments, functionOf, install, type Library } from './library.ts';

const BASE: Library = {
  assert: (args, machine) => (isTruthy(args.at(1)) ? args.all : machine.fail(args.string(2, 'assertion failed!'))),
  collectgarbage: () => [],
  _printregs: () => [],
  error(args, machine) {
    const value = args.any(1);
    const level = args.integer(2, 1);
    // Level 2 names the same line as level 1 does.
    return typeof value === 'string' && level > 0 ? machine.fail(value, { level: level - 1 }) : machine.raise(value);
  },
  getmetatable: (args, machine) => [visibleMetatable(machine, args.any(1))],
  setmetatable(args, machine) {
    const metatable = args.of(2, 'nil', 'table');
    const object = args.at(1);
    if (object === undefined) machine.fail('cannot set metatable to a nil object.');
    if (machine.metafield(object, '__metatable') !== undefined) machine.fail('cannot change a protected metatable');
    machine.setMetatable(object, metatable);
    return [object];
  },
  newproxy(args, machine) {
    const model = args.at(1);
    const proxy: Userdata = { type: 'userdata', metatable: is('userdata', model) ? model.metatable : undefined };
    if (model === true) proxy.metatable = machine.table();
    return [proxy];
  },
  next: (args) => args.of(1, 'table').next(args.at(2)) ?? [undefined],
  pcall(args, machine) {
    const callee = args.any(1);
    if (!is('function', callee) && !is('function', machine.metafield(callee, '__call'))) {
      return [false, `attempt to call a ${typeOf(callee)} value`];
    }
    const outcome = attempt(machine, callee, args.all.slice(1));
    return outcome instanceof LuaError ? [false, outcome.value] : [true, ...outcome];
  },
  xpcall(args, machine) {
    const callee = args.of(1, 'function');
    const handler = args.of(2, 'function');
    machine.hasHandler = true;
    const outcome = attempt(machine, callee, []);
    if (!(outcome instanceof LuaError)) return [true, ...outcome];
    const handled = attempt(machine, handler, [outcome.value]);
    return [false, handled instanceof LuaError ? handled.value : handled[0]];
  },
  print(args, machine) {
    const texts = args.all.map((value) => machine.describe(stringify(machine, value)));
    for (const [index, text] of texts.entries()) machine.print(index > 0 ? `\t${text}` : text);
    machine.print('\n');
    return [];
  },
  rawequal: (args) => [args.any(1) === args.any(2)],
  rawget: (args) => [args.of(1, 'table').get(args.any(2))],
  rawset(args, machine) {
    rawSet(machine, args.of(1, 'table'), args.any(2), args.any(3));
    return [];
  },
  select(args) {
    const selector = args.of(1, 'number', 'string');
    if (selector === '#') return [args.count - 1];
    if (typeof selector === 'string') args.reject(1, `invalid string '${selector}'`);
    const index = args.integer(1);
    const skipped = index < 0 ? args.count + index : index;
    return skipped < 1 ? args.reject(1, 'index out of range') : args.all.slice(skipped);
  },
  tonumber: (args) => [convertToNumber(args)],
  tostring: (args, machine) => [stringify(machine, args.any(1))],
  type: (args) => [typeOf(args.any(1))],
  unpack(args, machine) {
    const table = args.of(1, 'table');
    const first = args.integer(2, 1);
    const length = args.integer(3, table.length()) - first + 1;
    machine.needSlots(length);
    return Array.from({ length }, (_, offset) => table.list[first + offset - 1]);
  },
};

function attempt(machine: Machine, callee: LuaValue, args: LuaValue[]): LuaValue[] | LuaError {
  const outcome = machine.engine.protectedCall(callee, args);
  machine.hasHandler = false;
  return outcome;
}

function visibleMetatable(machine: Machine, value: LuaValue): LuaValue {
  return machine.metafield(value, '__metatable') ?? machine.metatableOf(value);
}

/** Only a numeral with a point is read as a float, so "1e3" is no number. */
function convertToNumber(args: Arguments): number | undefined {
  const base = args.integer(2, 10);
  const value = args.any(1);
  if (typeof value !== 'string') return typeof value === 'number' ? value : undefined;
  const numeral = trimNumeral(value);
  if (numeral.includes('.')) return parseGoFloat(numeral);
  if (args.at(2) === undefined && /^0x/i.test(numeral)) return parseInteger(numeral.slice(2), 16);
  return base === 0 && /^[-+]?(?:0[box]\w+|[\d_]+)$/i.test(numeral)
    ? parseNumber(numeral)
    : parseInteger(numeral, base);
}

export function openBase(machine: Machine): void {
  const { globals } = machine;
  const nextItem = functionOf(machine, (args) => {
    const { list } = args.of(1, 'table');
    const index = args.integer(2);
    return list[index] === undefined ? [] : [index + 1, list[index]];
  });
  const nextEntry = functionOf(machine, (args) => args.of(1, 'table').next(args.at(2)) ?? []);
  globals.set('_G', globals);
  globals.set('_VERSION', 'Lua 5.1');
  globals.set('_GOPHER_LUA_VERSION', 'GopherLua 0.1');
  install(machine, BASE, globals);
  install(
    machine,
    {
      ipairs: (args) => [nextItem, args.of(1, 'table'), 0],
      pairs: (args) => [nextEntry, args.of(1, 'table'), undefined],
    },
    globals,
  );
}
