// A real API server and a real Argo CD, without containers. `../lab.test.ts` shows their use.
export { Api, ApiError, type KubeObject, ref } from './api.ts';
export { applyApp, createApp } from './application.ts';
export { builtCli, emittedChecks, type Lab, startLab } from './argocd.ts';
export { kubeconfigText, startCluster } from './cluster.ts';
export { installCrds, openCrd, parseObjects, realCrds } from './crds.ts';
export { NODE } from './node.ts';
export { API_SERVER, ARGO_CD } from './programs.ts';
export { filesOf } from './repo.ts';
export { condition, type Role } from './roles.ts';
export { until } from './until.ts';
