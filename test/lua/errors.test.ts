import { describe, expect, it } from 'vitest';
import { evaluateHealth } from '../../src/health/lua/evaluate.ts';
import { WIDGET } from '../support/lua-batch.ts';

const errorOf = (script: string, options = {}) => evaluateHealth(script, WIDGET, options).error;

describe('an error', () => {
  it.each([
    ['local a = 1\n\nreturn obj.status.phase', 3],
    ['local function f()\n  return nil .. "x"\nend\n\nreturn f()', 2],
    ['--[[\n\n]] local s = [[\n]]\nerror("x")', 5],
    ['local a = 1\r\nlocal b = 2\r\nreturn a + nil', 3],
    ['return {\n  status = "Healthy",\n  message = obj.a.b,\n}', 3],
    ['if false then\nelseif obj.a.b then\nend', 2],
    ['local f = loadstring("\\n\\n\\nerror(1)")\nf()', 2],
    ['local hs = "Healthy"\nreturn hs', 2],
    ['local a\nlocal b = = 1', 2],
    ['local a\nbreak', 2],
  ])('in %j is on line %i', (script, line) => {
    expect(errorOf(script)?.line).toBe(line);
  });

  it.each([
    ['return obj.status.phase', 'obj.status is nil'],
    ['obj.spec.list[3].x = 1', 'obj.spec.list[3] is nil'],
    ['return ready(obj)', 'ready is nil'],
    ['return #obj.spec.absent', 'obj.spec.absent is nil'],
    ['return "a" .. obj.spec.absent .. "b" .. obj.spec.name', 'obj.spec.absent is nil'],
    ['return obj.spec.name .. obj.spec.on', 'obj.spec.on is a boolean'],
    ['return obj.spec.replicas - obj.spec.absent', 'obj.spec.absent is nil'],
    ['return obj.spec.absent < obj.spec.replicas', 'obj.spec.absent is nil, and obj.spec.replicas is a number'],
    ['return obj.spec.name >= 1', 'obj.spec.name is a string'],
    ['for _, c in ipairs(obj.spec.conditions) do end', 'obj.spec.conditions is nil'],
  ])('in %s says that %s', (script, hint) => {
    expect(errorOf(script)?.hints).toEqual([hint]);
  });

  it('blames no argument of table.sort for the items that it compares', () => {
    expect(errorOf('local list = {1, "a"} table.sort(list)')).toMatchObject({ cause: 'runtime', hints: [] });
  });

  it.each([
    ['return 7 // 2', 'Lua 5.1 has no // operator'],
    ['return 1 | 2', 'Lua 5.1 has no bit operators'],
    ['return 1 != 2', 'write != as ~='],
    ['if true then\n  return {}\n', "expected 'end' to close 'if' of line 1"],
  ])('in the syntax of %j says: %s', (script, text) => {
    expect(errorOf(script)).toMatchObject({ cause: 'syntax', message: expect.stringContaining(text) });
  });
});

describe('a closed library', () => {
  it.each([
    ['string.format("%d", 1)', 'string'],
    ['obj.kind:lower()', 'string'],
    ['math.floor(1)', 'math'],
    ['os.time()', 'os'],
    ['local m = math\nlocal floor = m.floor', 'math'],
  ])('is named as the cause in %j', (script, library) => {
    const message = expect.stringContaining(`the ${library} library is closed`);
    expect(errorOf(script)).toMatchObject({ cause: 'closed-library', message });
    expect(errorOf(script, { openLibs: true })).toBeUndefined();
  });

  it('is not blamed for an error that opening it would leave', () => {
    expect(errorOf('local optional = string\nreturn obj.status.phase')?.cause).toBe('runtime');
  });
});
