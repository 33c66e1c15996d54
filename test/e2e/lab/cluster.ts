import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { Api, ref } from './api.ts';
import { inSandbox, type Sandbox } from './sandbox.ts';
import { AUDIT_POLICY } from './timeline.ts';
import { until } from './until.ts';

const PORT = 6443;
const USERS = ['lab', 'argocd', 'controller-manager'];

export interface ClusterOptions {
  /** Also start kube-controller-manager: Pods for workloads, default ServiceAccounts, garbage collection. */
  controllers?: boolean;
  apiServerFlags?: string[];
}

/** An API server without Argo CD. `kubeconfig` is a file for kubectl. */
export function startCluster(options: ClusterOptions = {}) {
  return inSandbox((sandbox) => startKubernetes(sandbox, options));
}

export async function startKubernetes(sandbox: Sandbox, { controllers, apiServerFlags = [] }: ClusterOptions) {
  const tokens = Object.fromEntries(USERS.map((user) => [user, randomUUID()]));
  const tokenLines = USERS.map((user) => `${tokens[user]},${user},${user},system:masters\n`);
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const key = sandbox.write('service-account.key', privateKey.export({ type: 'sec1', format: 'pem' }));

  await sandbox.start('etcd', ['etcd', `--data-dir=${sandbox.path('etcd')}`, '--unsafe-no-fsync'], { listensOn: 2379 });
  const apiServer = [
    'kube-apiserver',
    '--etcd-servers=http://127.0.0.1:2379',
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    '--service-cluster-ip-range=10.96.0.0/16',
    '--authorization-mode=RBAC',
    '--allow-privileged',
    '--service-account-issuer=lab',
    `--service-account-key-file=${key}`,
    `--service-account-signing-key-file=${key}`,
    `--cert-dir=${sandbox.path('certs')}`,
    `--token-auth-file=${sandbox.write('tokens.csv', tokenLines.join(''))}`,
    `--audit-policy-file=${sandbox.write('audit-policy.json', JSON.stringify(AUDIT_POLICY))}`,
    `--audit-log-path=${sandbox.path('log/audit')}`,
  ];
  await sandbox.start('kube-apiserver', [...apiServer, ...apiServerFlags], { listensOn: PORT });

  const api = new Api(`https://127.0.0.1:${await sandbox.expose(PORT)}`, tokens.lab);
  const isReady = () => api.request('GET', '/readyz').then(() => api.get(ref('v1', 'Namespace', 'default')));
  await until('the API server', () => isReady().catch(() => false));

  /** A kubeconfig file for a program inside the sandbox. */
  const kubeconfigInside = (user: string, namespace?: string) =>
    sandbox.write(`${user}.kubeconfig`, kubeconfigText(`https://127.0.0.1:${PORT}`, tokens[user], namespace));
  if (controllers) {
    await sandbox.start('kube-controller-manager', [
      'kube-controller-manager',
      `--kubeconfig=${kubeconfigInside('controller-manager')}`,
      '--leader-elect=false',
      '--secure-port=0',
      // Tests bind claims themselves, when they choose.
      '--controllers=*,-persistentvolume-binder-controller',
    ]);
  }
  return { api, kubeconfigInside, kubeconfig: sandbox.write('kubeconfig', kubeconfigText(api.url, tokens.lab)) };
}

export function kubeconfigText(server: string, token: string, namespace = 'default') {
  return JSON.stringify({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'lab',
    clusters: [{ name: 'lab', cluster: { server, 'insecure-skip-tls-verify': true } }],
    users: [{ name: 'lab', user: { token } }],
    contexts: [{ name: 'lab', context: { cluster: 'lab', user: 'lab', namespace } }],
  });
}
