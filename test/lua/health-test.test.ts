import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { wavesmith } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { RUNNING, SCRIPT, suiteFiles, TESTS } from '../support/health-suite.ts';
import { lowerLuaLimits } from '../support/lua-limits.ts';

async function healthTest(files, ...args: string[]) {
  const result = await wavesmith(['health', 'test', ...args], { cwd: folderWith(files) });
  const codes = Array.from(
    (result.stdout + result.stderr).matchAll(/^(?:error|warning)\[(.+?)\]/gm),
    ([, code]) => code,
  );
  return { ...result, codes };
}

const HEALTHY = 'return { status = "Healthy", message = "Running in Łódź" }';
const PASSED = 'ok    .  1 case, 3 extra inputs\n\n1 script passed: 1 case, 3 extra inputs.\n';

describe('a suite', () => {
  it.each([[[]], [['health.lua']], [['health_test.yaml']]])('passes, given %j', async (args) => {
    expect(await healthTest(suiteFiles(), ...args)).toMatchObject({ code: 0, stdout: PASSED, stderr: '' });
  });

  it('shows where a message starts to differ', async () => {
    const { code, stdout } = await healthTest(suiteFiles({ tests: TESTS.replace(' in ', ' at ') }));
    expect(code).toBe(1);
    expect(stdout).toContain('--> health_test.yaml:5:16');
    expect(stdout).toContain(
      '= expected: "Running at Łódź"\n   = actual:   "Running in Łódź"\n   =                    ^\n',
    );
  });

  it('cuts a long message to the part that differs', async () => {
    const script = HEALTHY.replace('Running in Łódź', `${'x'.repeat(200)}a`);
    const { stdout } = await healthTest(
      suiteFiles({ script, tests: TESTS.replace('Running in Łódź', `${'x'.repeat(200)}b`) }),
    );
    expect(stdout).toContain(`actual:   …${'x'.repeat(40)}a"`);
  });

  it.each([
    [{ tests: TESTS.replace('Healthy', 'Degraded') }, 'testdata/running.yaml is Healthy, and should be Degraded'],
    [{ tests: TESTS.replace(' in ', '\u00a0in ') }, 'expected: "Running\\u00a0in'],
    [{ tests: TESTS.replace(/ +message.*/, '') }, 'a test that gives no message expects an empty one'],
    [{ object: `${RUNNING}metadata: {deletionTimestamp: "2024-01-01T00:00:00Z"}` }, 'Argo CD runs no script on it'],
    [
      { object: RUNNING.replace('phase: Running', 'conditions: [{status: True}]') },
      'conditions[0].status is a boolean',
    ],
    [{ script: 'print("kind", obj.kind) return { status = "Missing" }' }, 'printed:\n   | kind Widget\n'],
  ])('explains the mismatch of %j', async (change, text) => {
    expect(await healthTest(suiteFiles(change))).toMatchObject({
      code: 1,
      codes: ['health-mismatch'],
      stdout: expect.stringContaining(text),
    });
  });

  it('reports a syntax error once, and goes on to the next suite', async () => {
    const tests = TESTS + TESTS.replace('tests:\n', '');
    const files = { ...suiteFiles({ folder: 'a', script: '\nreturn 1 // 2', tests }), ...suiteFiles({ folder: 'b' }) };
    const { codes, stdout } = await healthTest(files);
    expect(codes).toEqual(['lua-error']);
    expect(stdout).toMatch(/^FAIL {2}a .*--> a\/health.lua:2:1.*\nok {4}b .*1 of 2 scripts failed/s);
  });

  it('lists the lines that no case runs, whatever the extra inputs run', async () => {
    const { code, stdout } = await healthTest(suiteFiles(), '--coverage');
    expect(stdout).toContain('3/7 lines (42%); not run: 4-8\n');
    expect(code).toBe(0);
  });

  it("keeps a script's text from moving the terminal", async () => {
    const { stdout } = await healthTest(suiteFiles({ script: 'print("\\27[2J") error("\\27[2J\\nok    forged")' }));
    expect(stdout).toContain('\\u001b[2J\n   | ok    forged');
    expect(stdout).not.toContain('\x1b');
  });
});

describe('extra inputs', () => {
  const object = `${RUNNING}  conditions: [{type: Ready, message: up}]\n`;

  it.each([
    ['local phase = obj.status.phase', 'lua-error', 'without status\n'],
    ['if obj.status and not next(obj.status) then return end', 'no-health-status', 'with an empty status'],
    [
      'for _, c in ipairs((obj.status or {}).conditions or {}) do local m = "" .. c.message end',
      'lua-error',
      'without status.conditions[0].message',
    ],
  ])('find the fault in %s', async (line, code, input) => {
    const files = suiteFiles({ script: `${line}\n${HEALTHY}`, object });
    const { stdout, ...result } = await healthTest(files);
    expect(result).toMatchObject({ code: 1, codes: [code] });
    expect(stdout).toContain(`the input was testdata/running.yaml ${input}`);
    expect((await healthTest(files, '--open-libs')).stdout).toContain('1 script passed: 1 case.');
  });

  it('stop at the first that uses up the budget', async () => {
    lowerLuaLimits({ steps: 1000 });
    const { codes, stdout } = await healthTest(suiteFiles({ script: `while not obj.status do end ${HEALTHY}` }));
    expect(codes).toEqual(['lua-limit']);
    expect(stdout).toContain('1 case, 1 extra input.');
  });

  it('drop at most 1,000 fields of one object', async () => {
    const items = `  items: [${Array(1100).fill('{a: }')}]\n`;
    const { stdout } = await healthTest(suiteFiles({ object: RUNNING + items }));
    expect(stdout).toContain('1002 extra inputs');
  });

  it('show a result that rests on the order of keys', async () => {
    const script = `if next(obj.status or {}) ~= "phase" then return { status = "Progressing" } end ${HEALTHY}`;
    const { stdout, ...result } = await healthTest(suiteFiles({ script, object }));
    expect(result).toMatchObject({ code: 0, codes: ['health-depends-on-order'] });
    expect(stdout).toContain('with the keys reversed: Progressing ""');
  });
});

describe('--open-libs', () => {
  it('opens the libraries', async () => {
    const files = suiteFiles({ script: `local kind = obj.kind:lower()\n${HEALTHY}` });
    expect(await healthTest(files)).toMatchObject({ code: 1, codes: ['lua-closed-library'] });
    expect((await healthTest(files, '--open-libs')).code).toBe(0);
  });

  it('shows a deleted object to the script', async () => {
    const files = suiteFiles({ object: `${RUNNING}metadata: {deletionTimestamp: "2024-01-01T00:00:00Z"}` });
    expect((await healthTest(files, '--open-libs')).code).toBe(0);
  });
});

describe('the layout', () => {
  it.each(['example.com/Widget', 'example.com/_', '_.com/_', '_.com/Wid_'])('gives a Widget to %s', async (folder) => {
    expect(await healthTest(suiteFiles({ folder }))).toMatchObject({ code: 0, codes: [] });
  });

  it.each(['example.com/Gadget', '_.example.org/_'])('warns of a Widget in %s', async (folder) => {
    expect(await healthTest(suiteFiles({ folder }))).toMatchObject({ code: 0, codes: ['fixture-of-other-kind'] });
  });

  it("prefers the kind's own script to a wildcard, from any working folder", async () => {
    const wildcard = suiteFiles({ folder: '_.com/_', script: 'return { status = "Missing" }' });
    const root = folderWith({ ...wildcard, ...suiteFiles({ folder: 'example.com/Widget' }) });
    for (const cwd of [root, join(root, '_.com/_')])
      expect((await wavesmith(['health', 'test'], { cwd })).code).toBe(0);
    expect((await healthTest(wildcard)).codes).toEqual(['health-mismatch']);
  });

  it('runs a suite once, however many links lead to it, and none in a hidden folder', async () => {
    const cwd = folderWith({ ...suiteFiles(), '.git/health.lua': '', 'node_modules/health.lua': '' });
    for (const name of ['a', 'b']) symlinkSync('.', join(cwd, name));
    expect((await wavesmith(['health', 'test'], { cwd })).stdout).toBe(PASSED);
  });
});

describe('files as people save them', () => {
  const respelled = (respell) =>
    Object.fromEntries(Object.entries(suiteFiles()).map(([name, text]) => [name, respell(text)]));

  it.each([
    ['CRLF', respelled((text) => text.replaceAll('\n', '\r\n'))],
    ['other names', { 'Health.LUA': SCRIPT, 'health_test.yml': TESTS, 'testdata/running.yaml': RUNNING }],
    [
      'a Windows path, and keys in lower case',
      suiteFiles({ tests: TESTS.replace('Path: testdata/', 'path: testdata\\') }),
    ],
    ['a fixture in JSON', suiteFiles({ object: '{\n\t"status": {"phase": "Running"}\n}' })],
    ['a List of one', suiteFiles({ object: 'kind: List\nitems: [{status: {phase: Running}}]' })],
  ])('pass with %s', async (_, files) => {
    expect((await healthTest(files)).stdout).toBe(PASSED);
  });

  it.each([
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('pass with %s, and a warning that Argo CD would refuse the script', async (name, respell) => {
    const stdout = expect.stringContaining(name);
    expect(await healthTest(respelled(respell))).toMatchObject({ code: 0, codes: ['lua-file-encoding'], stdout });
  });
});

describe('what cannot be run', () => {
  it.each([
    [{}, 'there is no health.lua under .'],
    [{ 'health.lua': SCRIPT }, 'wavesmith health eval healthy.yaml --script health.lua'],
    [{ 'health_test.yaml': TESTS }, 'health.lua is missing'],
    [suiteFiles({ tests: '' }), 'health_test.yaml is empty'],
    [suiteFiles({ tests: 'tests: []' }), 'lists no tests'],
    [suiteFiles({ tests: TESTS.replace('inputPath', 'inputPth') }), 'did you mean "inputPath"?'],
    [suiteFiles({ tests: TESTS.replace('Healthy', 'healthy') }), 'did you mean "Healthy"?'],
    [suiteFiles({ tests: TESTS.replace('running.yaml', 'gone.yaml') }), 'testdata/gone.yaml is not a file'],
    [suiteFiles({ object: '- 1' }), 'does not start with a mapping'],
    [suiteFiles({ object: 'kind: List\nitems: [{}, {}]' }), 'holds 2 objects'],
  ])('fails, and says why (%#)', async (files, text) => {
    const { stdout, stderr, ...result } = await healthTest(files);
    expect(result).toEqual({ code: 1, codes: ['invalid-health-test'] });
    expect(stdout + stderr).toContain(text);
  });

  it('is not mistaken for a suite if it is a script of another name', async () => {
    const { code, stderr } = await healthTest({ ...suiteFiles(), 'mine.lua': SCRIPT }, 'mine.lua');
    expect([code, stderr]).toEqual([1, expect.stringContaining('wavesmith health eval')]);
  });

  it('is tested once it follows the advice', async () => {
    const script = 'return { status = "Healthy" }';
    const [, tests] = /write in health_test.yaml: (.*)/.exec((await healthTest({ 'health.lua': script })).stdout);
    const files = { 'health.lua': script, 'health_test.yaml': tests, 'healthy.yaml': RUNNING };
    expect((await healthTest(files)).stdout).toBe(PASSED);
  });
});

describe('JUnit', () => {
  it('has a suite for each folder, with its coverage', async () => {
    const files = suiteFiles({ folder: 'example.com/Widget' });
    expect(
      (await healthTest(files, '--output', 'junit', '--coverage')).stdout,
    ).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="wavesmith health test" tests="1" failures="0" errors="0">
  <testsuite name="example.com/Widget" tests="1" failures="0" errors="0">
    <properties>
      <property name="coverage.lines" value="7"/>
      <property name="coverage.covered" value="3"/>
      <property name="coverage.missed" value="4-8"/>
    </properties>
    <testcase classname="example.com/Widget" name="testdata/running.yaml"/>
  </testsuite>
</testsuites>
`);
  });

  it.each([
    ['an extra input', suiteFiles({ script: `local phase = obj.status.phase ${HEALTHY}` }), 'tests="2" failures="1"'],
    ['a missing suite', { 'health.lua': SCRIPT }, 'tests="1" failures="1"'],
  ])('counts the failure of %s', async (_, files, counts) => {
    const { code, stdout } = await healthTest(files, '--output', 'junit');
    expect([code, stdout.split('\n')[1]]).toEqual([1, expect.stringContaining(counts)]);
  });

  it('keeps names, messages and output as text', async () => {
    const script = 'local text = "</failure><x a=\\"&\\">]]>\\0\\27\\239\\191\\191" print(text) error(text)';
    const { stdout } = await healthTest(suiteFiles({ script, folder: 'a"<b>&' }), '--output', 'junit');
    const escaped = '&#60;/failure&#62;&#60;x a=&#34;&#38;&#34;&#62;]]&#62;\\u0000\\u001b\ufffd';
    expect(stdout).toContain('<testsuite name="a&#34;&#60;b&#62;&#38;"');
    expect(stdout).toContain(`message="${escaped}">`);
    expect(stdout).toContain(`<system-out>${escaped}\n</system-out>`);
    expect(stdout.match(/(?<=<)\w+/g)).toEqual(['testsuites', 'testsuite', 'testcase', 'failure', 'system']);
  });
});
