import { execFileSync } from 'node:child_process';

const OURS = ['argocd.argoproj.io/sync-wave', 'argocd.argoproj.io/sync-options'];

/** The objects that Kubernetes' own YAML reader finds, less our two annotations. Large integers are kept as text. */
export function readByKubectl(input: string) {
  const args = ['patch', '--local', '--filename', '-', '--type', 'merge', '--patch', '{}', '--output', 'json'];
  const env = { ...process.env, KUBECONFIG: '/dev/null' };
  const text = execFileSync('kubectl', args, { input, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const exact = text.replace(/(?<=": |^ +)-?\d{16,}(?=,?$)/gm, '"integer $&"');
  return JSON.parse(`[${exact.replace(/^\}\n(?=\{)/gm, '},')}]`).map(withoutOurs);
}

function withoutOurs({ metadata: { annotations, ...metadata }, ...object }) {
  const others = Object.entries(annotations ?? {}).filter(([key]) => !OURS.includes(key));
  return { ...object, metadata: { ...metadata, annotations: Object.fromEntries(others) } };
}
