import { compile } from '../chunk.ts';
import type { Machine } from '../machine.ts';
import { load } from '../primitives.ts';
import { LuaSyntaxError } from '../syntax/tokens.ts';
import { is, isTextual, type LuaFunction, type LuaValue } from '../values.ts';
import type { Library } from './library.ts';

const COMPILING = { steps: 500, stepsAByte: 8, bytes: 32 * 1024, bytesAByte: 256 };

/** The base functions that load code and set its environment. To a script, there are no files. */
export const LOADING: Library = {
  loadstring: (args, machine) => loadText(machine, args.string(1), args.string(2, '<string>')),
  load(args, machine) {
    const [reader, name] = [args.of(1, 'function'), args.string(2, '?')];
    const pieces: string[] = [];
    for (;;) {
      const [piece] = machine.engine.call(reader, []);
      if (piece === undefined || piece === '') return loadText(machine, machine.join(pieces), name);
      if (!isTextual(piece)) return [undefined, 'reader function must return a string'];
      pieces.push(machine.describe(piece));
    }
  },
  loadfile: (args) => [undefined, `can not open file: ${args.string(1)}`],
  dofile: (args, machine) => machine.raise(noSuchFile(args.string(1)), 'the sandbox has no files'),
  getfenv: (args, machine) => [functionAt(machine, args.count === 0 ? 1 : args.at(1))?.environment ?? machine.globals],
  setfenv(args, machine) {
    const environment = args.of(2, 'table');
    if (args.at(1) === 0) return [];
    const target = functionAt(machine, args.at(1));
    if (!target?.chunk) return machine.fail('cannot change the environment of given object');
    target.environment = environment;
    return [target];
  },
};

export function noSuchFile(path: string, operation = 'open'): string {
  return `${operation} ${path}: no such file or directory`;
}

/** The function itself, or the one that is running at that level. */
export function functionAt(machine: Machine, target: LuaValue): LuaFunction | undefined {
  if (typeof target !== 'number') return is('function', target) ? target : undefined;
  let level = Math.trunc(target);
  for (const frame of machine.engine.frames()) if (level-- === 0) return frame.function;
  return undefined;
}

function loadText(machine: Machine, source: string, name: string): LuaValue[] {
  machine.meter.spend(COMPILING.steps + source.length * COMPILING.stepsAByte);
  machine.meter.allocate(COMPILING.bytes + source.length * COMPILING.bytesAByte);
  try {
    return [load(machine, compile(source, name))];
  } catch (error) {
    if (!(error instanceof LuaSyntaxError)) throw error;
    return [undefined, `${name} line:${error.line}: syntax error: ${error.message}`];
  }
}
