import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'argocd-lab');

const ARGOCD_VERSION = process.env.ARGOCD_VERSION || '3.4.3';

/** The conda-forge packages that the tests use, by the folder that they are installed in. */
export const ENVIRONMENTS = {
  [join(CACHE, `argocd-${ARGOCD_VERSION}`)]: [`argocd-cli=${ARGOCD_VERSION}`],
  [join(CACHE, 'kubernetes')]: [
    'kubernetes-server=1.34',
    'kubernetes-client=1.34',
    'etcd',
    'redis-server',
    'kustomize=5.8',
    'kubernetes-helm=4.2',
  ],
};

export const PATH_WITH_PROGRAMS = Object.keys(ENVIRONMENTS)
  .map((folder) => join(folder, 'bin'))
  .concat(process.env.PATH ?? [])
  .join(delimiter);

/** For `lacks(...API_SERVER)` and `lacks(...ARGO_CD)`. */
export const API_SERVER = ['unshare', 'ip', 'etcd', 'kube-apiserver'];
export const ARGO_CD = [...API_SERVER, 'kube-controller-manager', 'redis-server', 'argocd', 'git'];

/** For an npm of our own: without what `npm run` says of this checkout, and from the cache where it can. */
export const NPM_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name))),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
};
