import { describe, expect, it } from 'vitest';
import { wavesmith } from '../support/cli.ts';
import { folderWith } from '../support/files.ts';
import { RUNNING, SCRIPT } from '../support/health-suite.ts';

const HEALTHY = '{"status":"Healthy","message":"Running in Łódź"}\n';
const BOTH = ['object.yaml', '--script', 'health.lua'];

function healthEval(args: string[], { script = SCRIPT, object = RUNNING, stdin = '' } = {}) {
  const cwd = folderWith({ 'health.lua': script, 'object.yaml': object });
  return wavesmith(['health', 'eval', ...args], { cwd, stdin });
}

describe('health eval', () => {
  it.each([
    ['two files', BOTH, {}],
    ['the object on stdin', ['-', '--script', 'health.lua', '--output', 'json'], { stdin: RUNNING }],
    ['the script on stdin', ['object.yaml', '--script', '-'], { stdin: SCRIPT }],
    ["kubectl's List of one", BOTH, { object: 'kind: List\nitems: [{status: {phase: Running}}]' }],
    ['empty documents', BOTH, { object: `---\n---\n${RUNNING}---\n` }],
  ])('prints the health, given %s', async (_, args, input) => {
    expect(await healthEval(args, input)).toEqual({ code: 0, stdout: HEALTHY, stderr: '' });
  });

  it("uses the library's check where no script is named", async () => {
    const object = 'apiVersion: camel.apache.org/v1\nkind: Integration\n';
    expect(JSON.parse((await healthEval(['object.yaml'], { object })).stdout).status).toBe('Progressing');
  });

  it.each([
    ['a declared check', '{kind: example.com/Widget, current: {phase: Running}}', RUNNING],
    [
      "one that replaces the library's",
      '{kind: camel.apache.org/Pipe, current: {phase: Running}}',
      '{apiVersion: camel.apache.org/v1, kind: Pipe, status: {phase: Running}}',
    ],
    ['a script with open libraries', '{kind: example.com/Widget, path: check, openLibs: true}', RUNNING],
  ])('uses %s from the app file beside it, and renders nothing', async (_, check, object) => {
    const cwd = folderWith({
      'wavesmith.yaml': `{apiVersion: wavesmith/v1, kind: App, components: [{name: a, path: gone}], health: [${check}]}`,
      'check/health.lua': 'return { status = string.rep("Healthy", 1) }',
      'check/health_test.yaml': 'tests: []',
    });
    expect(await wavesmith(['health', 'eval', '-'], { cwd, stdin: object })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('"Healthy"'),
    });
  });

  it('opens the libraries on request, and prints to stderr', async () => {
    const script = `print(obj.kind:lower()) ${SCRIPT}`;
    expect(await healthEval([...BOTH, '--open-libs'], { script })).toEqual({
      code: 0,
      stdout: HEALTHY,
      stderr: '   | widget\n',
    });
  });

  it.each([
    ['return', '{"status":"","message":""}\n', 'warning[no-health-status]'],
    [`\ufeff${SCRIPT}`, HEALTHY, 'warning[lua-file-encoding]'],
  ])('answers, with a warning (%#)', async (script, stdout, warning) => {
    expect(await healthEval(BOTH, { script })).toEqual({ code: 0, stdout, stderr: expect.stringContaining(warning) });
  });

  it.each([
    [BOTH, { script: '\nreturn obj.spec.size' }, 1, '--> health.lua:2:1'],
    [BOTH, { script: 'return math.pi' }, 1, 'the math library is closed'],
    [BOTH, { object: `${RUNNING}---\n${RUNNING}` }, 1, 'object.yaml holds 2 objects'],
    [BOTH, { object: 'kind: List\nitems: []' }, 1, 'object.yaml holds 0 objects'],
    [['object.yaml'], {}, 1, 'no health check for example.com/Widget'],
    [['health.lua'], {}, 2, 'health eval object.yaml --script health.lua'],
    [['-', '--script', '-'], {}, 2, 'cannot both be on stdin'],
  ])('prints nothing for %j with %j', async (args, input, code, text) => {
    expect(await healthEval(args, input)).toEqual({ code, stdout: '', stderr: expect.stringContaining(text) });
  });
});
