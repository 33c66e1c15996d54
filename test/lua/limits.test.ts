import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { evaluateHealth } from '../../src/health/lua/evaluate.ts';
import { folderWith } from '../support/files.ts';
import { lowerLuaLimits } from '../support/lua-limits.ts';

const DONE = 'return { status = "Healthy" }';
const run = (script: string) => evaluateHealth(script, {}, { openLibs: true });

// Each script ends by itself, so that a missing limit fails the test and does not hang it.
describe('the step budget', () => {
  const LOOP = 'for i = 1, 1e5 do end';

  it('is 5,000,000 steps', () => {
    const scanning = (times: number) => `local s = ("x"):rep(1.28e6) for i = 1, ${times} do s:len() end ${DONE}`;
    expect(run(scanning(200)).status).toBe('Healthy');
    expect(run(scanning(300)).message).toContain('still running after 5,000,000 steps');
  });

  it.each([
    ['a loop', LOOP],
    ['goto', 'local i = 0 ::again:: i = i + 1 if i < 1e5 then goto again end'],
    ['tail calls', 'local function f(n) if n > 0 then return f(n - 1) end end f(1e5)'],
    ['a long statement', `local a for i = 1, 1000 do a = ${'a or '.repeat(1000)}a end`],
    ['pcall', `pcall(function() ${LOOP} end)`],
    ['xpcall', `xpcall(function() ${LOOP} end, function() end)`],
    ['the handler of xpcall', `xpcall(error, function() ${LOOP} end)`],
    ['a coroutine', `coroutine.resume(coroutine.create(function() ${LOOP} end))`],
    ['a metamethod', `pcall(tostring, setmetatable({}, { __tostring = function() ${LOOP} end }))`],
    ['loaded code', `pcall(loadstring("${LOOP}"))`],
    ['compiling', 'for i = 1, 100 do loadstring("") end'],
    ['errors', 'for i = 1, 1000 do pcall(error, 1) end'],
    ['a pattern that backtracks', 'pcall(string.find, ("a"):rep(20), ("a*"):rep(5) .. "b")'],
    ['sorting', 'local t = {} for i = 1, 1000 do t[i] = i end for i = 1, 100 do table.sort(t) end'],
    ['a wide format', 'string.format("%.99999f", 1)'],
    ['dates', 'for i = 1, 1000 do os.date("*t") end'],
  ])('covers %s', (_, script) => {
    lowerLuaLimits({ steps: 20_000 });
    expect(run(`\n${script} ${DONE}`).error).toMatchObject({
      cause: 'limit',
      line: 2,
      message: expect.stringContaining('still running after 20,000 steps'),
    });
  });
});

describe('the memory bound', () => {
  it('is 128 MiB', () => {
    expect(run(`local s = ("x"):rep(120 * 2 ^ 20) ${DONE}`).status).toBe('Healthy');
    expect(run(`local s = ("x"):rep(130 * 2 ^ 20) ${DONE}`).message).toContain('more than 128 MiB');
  });

  it.each([
    ['a string that doubles', 'local s = "x" for i = 1, 22 do s = s .. s end'],
    ['string.rep under pcall', 'pcall(string.rep, "x", 2e6)'],
    ['gsub', 'local s = ("x"):rep(2000) s:gsub("x", "%0" .. s)'],
    ['table.concat', 'local s = ("x"):rep(4e5) table.concat({s, s, s})'],
    ['one far item of a list', 'local t = {} t[1e5] = 1'],
    ['fields', 'local t = {} for i = 1, 2e4 do t[-i] = true end'],
    ['tables', 'local t for i = 1, 5000 do t = {t} end'],
    ['closures', 'local f for i = 1, 5000 do local g = f; f = function() return g end end'],
    ['coroutines', 'for i = 1, 500 do coroutine.create(print) end'],
  ])('covers %s', (_, script) => {
    lowerLuaLimits({ bytes: 2 ** 20 });
    expect(run(DONE).status).toBe('Healthy');
    expect(run(`${script} ${DONE}`).error).toMatchObject({ cause: 'limit', message: expect.stringContaining('1 MiB') });
  });
});

describe('other limits', () => {
  it.each([
    ['nesting', `local a = ${'('.repeat(200)}1${')'.repeat(200)}`, 'more than 180 levels of nesting'],
    ['a chain of operators', `local a = 1${' + 1'.repeat(50_000)}`, 'an expression is too long'],
    ['the size of a script', `--${'x'.repeat(2 ** 20)}\n`, 'longer than 1048576 bytes'],
    ['calls', 'local function f(n) if n > 0 then f(n - 1) end end f(300)', 'stack overflow'],
    ['nested coroutines', 'local function f() coroutine.wrap(f)() end f()', 'stack overflow'],
    ['values', 'unpack({}, 1, 6000)', 'registry overflow'],
    ['a loop of metatables', 'local t = {} setmetatable(t, { __index = t }) local a = t.a', 'too many recursions'],
  ])('cover %s', (_, script, message) => {
    expect(run(`${script} ${DONE}`).error?.message).toContain(message);
  });

  it('keep the first 64 KiB of what is printed', () => {
    expect(run(`for i = 1, 100 do print(("x"):rep(1000)) end ${DONE}`).printed).toHaveLength(64 * 1024);
  });
});

describe('the machine outside', () => {
  it('shows no file and no variable', () => {
    const folder = folderWith({ 'module.lua': 'return 1' });
    const { printed } = run(`
      local path = [[${folder}/module.lua]]
      package.path = [[${folder}/?.lua]]
      print((io.open(path)), (loadfile(path)), (pcall(dofile, path)), (pcall(require, "module")), os.getenv("PATH"))`);
    expect(printed).toBe('nil\tnil\tfalse\tfalse\tnil\n');
  });

  it.each(['os.execute', 'os.remove', 'os.rename', 'os.exit', 'io.popen', 'io.output', 'io.lines'])(
    'is out of reach of %s, even under pcall',
    (name) => {
      const folder = folderWith({ kept: '' });
      const { error } = run(`pcall(${name}, [[${folder}/kept]], [[${folder}/moved]]) ${DONE}`);
      expect(error).toMatchObject({ cause: 'limit', message: `${name} is not available in the sandbox` });
      expect(readdirSync(folder)).toEqual(['kept']);
    },
  );
});

it('refuses a yield across pcall, which it cannot follow, and gives no wrong verdict', () => {
  const { error } = run(`coroutine.wrap(function() pcall(coroutine.yield) end)() ${DONE}`);
  expect(error?.message).toContain('is not available in the sandbox');
});
