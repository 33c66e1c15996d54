import { expect, test } from 'vitest';
import { wavesmith } from '../support/cli.ts';
import { certificate, configMap, on, pod, WAVE } from './objects.ts';

const codesIn = (stdout) => JSON.parse(stdout).diagnostics.map(({ code }) => code);

test('a sound app has no problems', async () => {
  expect(await on([configMap('a')], 'check')).toEqual({ code: 0, stdout: 'No problems found.\n', stderr: '' });
});

test.each(['text', 'json', 'sarif', 'github'])('an error goes to stdout as %s, and exits with 1', async (format) => {
  const result = await wavesmith(['check', '-', '--output', format], { stdin: 'a: [' });
  expect(result).toEqual({ code: 1, stdout: expect.stringContaining('invalid-yaml'), stderr: '' });
});

test('a file that cannot be read is a finding too', async () => {
  const { code, stdout } = await wavesmith(['check', 'examples/plain', '--argocd-cm', 'absent', '--output', 'json']);
  expect([code, codesIn(stdout)]).toEqual([1, ['unreadable-file']]);
});

test('a missing health check is a warning, or an error under --strict, and render is silent on it', async () => {
  const widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'w' } };
  const app = [widget, configMap('later', { [WAVE]: '1' })];
  expect(await on(app, 'check')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('warning[no-health-check]'),
  });
  expect(await on(app, 'check', '--strict')).toMatchObject({ code: 1 });
  expect((await on(app, 'render')).stderr).not.toContain('no-health-check');
});

test('--as-written reports what a plain check would repair', async () => {
  const app = [pod('db', { secret: 'tls' }), certificate('tls', { [WAVE]: '1' })];
  const repaired = codesIn((await on(app, 'check', '--output', 'json')).stdout);
  const audited = codesIn((await on(app, 'check', '--as-written', '--output', 'json')).stdout);
  expect(audited.filter((code) => !repaired.includes(code))).not.toEqual([]);
});
