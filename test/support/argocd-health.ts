import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toYaml } from '../../src/manifest/print.ts';

/**
 * What the real Argo CD makes of an object under a script: `{ status, message }`, or `{ error }`. Given `text`, it reads
 * the object from that.
 */
export async function argocdHealth(script, object, { openLibs = false, text = toYaml(object), attempts = 5 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'wavesmith-'));
  const key = `${object.apiVersion.split('/')[0]}_${object.kind}`;
  const data = {
    [`resource.customizations.health.${key}`]: script,
    [`resource.customizations.useOpenLibs.${key}`]: String(openLibs),
  };
  const metadata = { name: 'argocd-cm', labels: { 'app.kubernetes.io/part-of': 'argocd' } };
  writeFileSync(join(folder, 'cm.yaml'), toYaml({ apiVersion: 'v1', kind: 'ConfigMap', metadata, data }));
  writeFileSync(join(folder, 'object.yaml'), text);
  const args = ['admin', 'settings', 'resource-overrides', 'health', 'object.yaml', '--argocd-cm-path', 'cm.yaml'];
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder, TZ: 'UTC' }, maxBuffer: 2 ** 26 };
  const { failure, stdout, stderr } = await new Promise((resolve) => {
    execFile('argocd', args, options, (failure, stdout, stderr) => resolve({ failure, stdout, stderr }));
  });
  rmSync(folder, { recursive: true });
  // Its one second is wall time, which a busy machine can use up.
  if (stderr.includes('context deadline exceeded') && attempts > 1) {
    return argocdHealth(script, object, { openLibs, text, attempts: attempts - 1 });
  }
  if (failure && stderr.includes('failed to get resource health')) return { error: stderr };
  const [, status, message] = /STATUS: (\w*)\nMESSAGE: (.*)\n$/s.exec(stdout) ?? [];
  if (status === undefined) throw new Error(`argocd gave no verdict: ${stdout}${stderr}`);
  return { status, message };
}
