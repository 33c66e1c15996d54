import type { Api } from './api.ts';
import type { Sandbox } from './sandbox.ts';

/** The API server's audit log says exactly when each object was made and deleted, which polling cannot. */
export const AUDIT_POLICY = {
  apiVersion: 'audit.k8s.io/v1',
  kind: 'Policy',
  omitStages: ['RequestReceived'],
  rules: [{ level: 'Metadata', users: ['lab', 'argocd'], verbs: ['create', 'update', 'patch', 'delete'] }],
};

export interface Moment {
  /** `applied`: Argo CD wrote it. `deleted`: its deletion was asked for. `ready`, `finalized`: a role made it so. */
  what: 'created' | 'applied' | 'ready' | 'deleted' | 'finalized';
  /** `Kind/name`. */
  object: string;
  namespace?: string;
  /** Milliseconds since the epoch. */
  at: number;
}

export class Timeline {
  readonly moments: Moment[];

  constructor(moments: Moment[]) {
    this.moments = moments.toSorted((a, b) => a.at - b.at);
  }

  has(what: Moment['what'], object: string) {
    return this.#first(what, object) !== undefined;
  }

  /** The first time that it happened. Throws if it never did. */
  at(what: Moment['what'], object: string) {
    const moment = this.#first(what, object);
    if (!moment) throw new Error(`${object} was never ${what}:\n${this}`);
    return moment.at;
  }

  toString() {
    const start = this.moments[0]?.at;
    return this.moments
      .map(({ at, what, object }) => `${((at - start) / 1000).toFixed(1)} s ${what} ${object}`)
      .join('\n');
  }

  #first(what: Moment['what'], object: string) {
    return this.moments.find((moment) => moment.what === what && moment.object === object);
  }
}

/** What Argo CD and the test have written since a time. */
export async function auditedMoments(sandbox: Sandbox, api: Api, since: number) {
  const moments: Moment[] = [];
  for (const line of sandbox.log('audit').split('\n').slice(0, -1)) {
    const { verb, user, objectRef, responseStatus, requestURI, requestReceivedTimestamp } = JSON.parse(line);
    const at = Date.parse(requestReceivedTimestamp);
    const tookEffect = responseStatus.code < 300 && !requestURI.includes('dryRun=');
    if (at < since || !tookEffect || !objectRef.name || objectRef.subresource) continue;
    const { apiGroup, apiVersion, resource, name, namespace } = objectRef;
    if (resource === 'events' || (resource === 'applications' && verb === 'patch')) continue;
    const served = await api.resourcesOf(apiGroup ? `${apiGroup}/${apiVersion}` : apiVersion);
    const object = `${served.find((candidate) => candidate.name === resource)?.kind ?? resource}/${name}`;
    if (responseStatus.code === 201) moments.push({ what: 'created', object, namespace, at });
    if (verb === 'delete') moments.push({ what: 'deleted', object, namespace, at });
    else if (user.username === 'argocd') moments.push({ what: 'applied', object, namespace, at });
  }
  return moments;
}
