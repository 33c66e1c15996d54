import { expect, test } from 'vitest';
import { hostOf } from '../../src/host/host.ts';

const host = hostOf({ cwd: '.', env: { PATH: process.env.PATH, GIT_PASSWORD: 'secret', NAMED: 'yes' } });
const shell = (script: string, more = {}) => host.run({ program: 'sh', args: ['-c', script], ...more });

test('a program sees only the variables that are named', async () => {
  const seen = String(await host.run({ program: 'env', args: [], inherit: ['NAMED'], env: { OWN: '1' } }));
  expect(seen.match(/^\w+/gm)).toEqual(['PATH', 'NAMED', 'OWN']);
});

test('arguments pass through no shell', async () => {
  expect(String(await host.run({ program: 'printf', args: ['%s', '$(id); *'] }))).toBe('$(id); *');
});

test.each([
  ['echo partial; echo why >&2; exit 3', 'sh exited with code 3: why'],
  ['echo partial; kill -KILL $$', 'sh was killed by SIGKILL'],
  ['exec head -c 70000000 /dev/zero', 'sh printed too many bytes'],
])('after %j there is no output', async (script, message) => {
  await expect(shell(script).then(({ length }) => length)).rejects.toThrow(message);
});

test('a program is stopped at its time limit, even if it ignores SIGTERM', async () => {
  await expect(shell('trap "" TERM; exec sleep 600', { seconds: 0.2 })).rejects.toThrow('too many seconds');
});

test('an argument that no program can take is an error, and no crash', async () => {
  await expect(shell('\0')).rejects.toThrow('sh could not start');
});

test('only the end of a long complaint is kept', async () => {
  const { message } = await shell('seq 100000 >&2; exit 1').catch((error) => error);
  expect(message).toMatch(/99999\s100000$/);
  expect(message.length).toBeLessThan(600);
});
