import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { compileHealthScript, evaluateHealth } from '../../src/health/lua/evaluate.ts';
import { SHARED } from '../support/files.ts';
import { batchOf, verdictOf, WIDGET } from '../support/lua-batch.ts';
import { lowerLuaLimits } from '../support/lua-limits.ts';
import { lacks } from '../support/needs.ts';
import { CLOSED, OPEN, VERDICTS } from './dialect-cases.ts';

describe.each([
  ['closed', CLOSED, false],
  ['open', OPEN, true],
])('with libraries %s', (_, cases, openLibs) => {
  it.each(cases)('%s', (body, report) => {
    const { script, object, reportsOf } = batchOf([body]);
    expect(reportsOf(evaluateHealth(script, object, { openLibs }))).toEqual([report]);
  });
});

it.each(VERDICTS)('makes $verdict of $script', ({ script, verdict, metadata }) => {
  expect(verdictOf(evaluateHealth(script, { ...WIDGET, metadata }))).toEqual(verdict);
});

it('starts each run afresh, and leaves the object as it was', () => {
  const script = compileHealthScript(`
    runs = (runs or 0) + 1
    obj.spec.replicas = obj.spec.replicas + 1
    local message = runs .. " " .. obj.spec.replicas .. " " .. type(table.insert) .. " " .. type(getmetatable(1))
    table.insert = nil
    setmetatable(1, {})
    return { status = "Healthy", message = message }`);
  expect([script.run(WIDGET).message, script.run(WIDGET).message]).toEqual(['1 4 function nil', '1 4 function nil']);
});

it("keeps the script's names and strings apart from the code that it is translated to", () => {
  const script = `
    local this, get, step, t0 = "a", "b", "\\n--[[0]]", '")'
    _ENV, __proto__ = 1, 2
    return { status = "Healthy", message = this .. get .. step .. t0 .. _ENV .. __proto__ .. type(constructor) }`;
  expect(evaluateHealth(script, {}).message).toBe('ab\n--[[0]]")12nil');
});

describe.skipIf(lacks('shared'))('the recorded cases', () => {
  it('all agree', () => {
    lowerLuaLimits({ steps: 100_000 });
    const { resource, cases } = JSON.parse(readFileSync(join(SHARED, 'cases/lua-dialect.json'), 'utf8'));
    const ours = cases.map(({ name, script, openLibs }) => [
      name,
      verdictOf(evaluateHealth(script, resource, { openLibs })),
    ]);
    expect(cases.length).toBeGreaterThan(20);
    expect(ours).toEqual(cases.map(({ name, argocd }) => [name, argocd]));
  });
});
