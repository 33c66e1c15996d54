import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { evaluateHealth } from '../../src/health/lua/evaluate.ts';
import { fuzzed, fuzzSeeds } from '../support/fuzz.ts';
import { WIDGET } from '../support/lua-batch.ts';
import { luaGenerators } from '../support/lua-generator.ts';
import { lowerLuaLimits } from '../support/lua-limits.ts';

beforeEach(() => lowerLuaLimits({ steps: 20_000, bytes: 2 ** 24 }));

/** No exception of JavaScript's gets out, and an error is on a line that the script has. */
function causeOf(script: string) {
  const { error } = evaluateHealth(script, WIDGET, { openLibs: true });
  if (error) expect(script.split(/\r|\n/)[error.line - 1], script).toBeDefined();
  return error?.cause;
}

const AWKWARD = `nil true 0 -1 1.5 1e18 -1e18 2^31 0/0 1/0 "" "%" "[" "\\255" "*t" "1" {} {1,nil,"a"} obj print
  coroutine.create(print) newproxy(true) setmetatable({},{__index=error,__call=error,__tostring=type})`.split(/\s+/);

describe.each(fuzzSeeds(2))('with seed %i, the sandbox gives a verdict on', (seed) => {
  it('damaged scripts', () => {
    const { closed, open, damaged } = luaGenerators(seed);
    const scripts = Object.values({ ...closed, ...open }).flatMap((make) =>
      Array.from({ length: 40 }, () => damaged(make())),
    );
    const causes = new Set(scripts.map((script) => causeOf(`function note() end ${script}`)));
    expect([...causes]).toEqual(expect.arrayContaining(['syntax', 'runtime', undefined]));
  });

  it('any text', () => {
    const piece = fc.oneof(fc.string({ unit: 'binary', maxLength: 2 }), fc.constantFrom(...'"\'\\[]=-.0xe\n\r'));
    const text = fc.string({ unit: piece, maxLength: 12 });
    fc.assert(
      fc.property(text, (tail) => void causeOf(`return ${tail}`)),
      { ...fuzzed(300), seed },
    );
  });

  it('any call of a library function', () => {
    const lister = `for name, value in pairs(_G) do
      if type(value) == "function" then print(name) end
      for key, item in pairs(type(value) == "table" and value ~= _G and value or {}) do
        if type(item) == "function" then print(name .. "." .. key) end
      end
    end`;
    const names = evaluateHealth(lister, {}, { openLibs: true }).printed.trim().split('\n');
    const lists = fc.sample(fc.array(fc.constantFrom(...AWKWARD), { maxLength: 4 }), {
      seed,
      numRuns: names.length * 6,
    });
    expect(names).toContain('string.gsub');
    for (const [index, args] of lists.entries()) {
      expect(causeOf(`print(${names[index % names.length]}(${args}))`)).not.toBe('syntax');
    }
  });
});
