import type { Machine } from '../machine.ts';
import { Abort } from '../meter.ts';
import { type Coroutine, LuaError, type LuaValue } from '../values.ts';
import { type Arguments, functionOf, type Library } from './library.ts';

const COROUTINE_BYTES = 4096;

export function coroutineLibrary(machine: Machine): Library {
  let running: Coroutine | undefined;

  const create = (args: Arguments): Coroutine => {
    machine.meter.allocate(COROUTINE_BYTES);
    return { type: 'thread', native: machine.engine.startThread(args.of(1, 'function')), status: 'suspended' };
  };

  const resume = (coroutine: Coroutine, values: LuaValue[]): LuaValue[] | LuaError => {
    const parent = running;
    if (parent) parent.status = 'normal';
    coroutine.status = 'running';
    running = coroutine;
    const outcome = machine.engine.resume(coroutine.native, values);
    running = parent;
    if (parent) parent.status = 'running';
    coroutine.status = outcome instanceof LuaError || !outcome.yielded ? 'dead' : 'suspended';
    return outcome instanceof LuaError ? outcome : outcome.values;
  };

  return {
    create: (args) => [create(args)],
    resume(args) {
      const coroutine = args.of(1, 'thread');
      if (coroutine.status !== 'suspended') return [false, refusal(coroutine)];
      const outcome = resume(coroutine, args.all.slice(1));
      return outcome instanceof LuaError ? [false, outcome.value] : [true, ...outcome];
    },
    wrap(args) {
      const coroutine = create(args);
      const step = ({ all }: Arguments): LuaValue[] => {
        const outcome = coroutine.status === 'suspended' ? resume(coroutine, all) : machine.fail(refusal(coroutine));
        if (outcome instanceof LuaError) throw outcome;
        return outcome;
      };
      return [functionOf(machine, step)];
    },
    yield(args) {
      machine.engine.yield(args.all);
      if (running) throw new Abort('a yield from inside pcall or a metamethod is not available in the sandbox');
      return machine.fail('can not yield from outside of a coroutine');
    },
    running: () => [running],
    status: (args) => [args.of(1, 'thread').status],
  };
}

function refusal({ status }: Coroutine): string {
  return `can not resume a ${status === 'dead' ? 'dead' : 'running'} thread`;
}
