import { type Api, ignoreNotFound, type KubeObject } from './api.ts';
import type { Moment } from './timeline.ts';

/** Longer than Argo CD's 2 s pause between waves, so that a wave which does not wait is seen to overtake. */
const START_UP_SECONDS = 4;

/** Returns `false` for "not yet", and is then asked again. Otherwise it runs once for each object. */
type Step = (object: KubeObject, api: Api) => Promise<unknown>;

/** What the node or an operator does to each object of one kind. None runs in a lab: the test plays them. */
export interface Role {
  apiVersion: string;
  kind: string;
  /** At first sight. */
  start?: Step;
  /** Some `seconds` after `start`. */
  ready?: Step;
  /** Some `seconds` after the object began to wait for its finalizers. */
  finalize?: Step;
  seconds?: number;
}

export class Stage {
  readonly moments: Moment[] = [];
  readonly #api: Api;
  readonly #roles: { role: Role; done: Map<string, number> }[];

  constructor(api: Api, roles: Role[]) {
    this.#api = api;
    this.#roles = roles.map((role) => ({ role, done: new Map() }));
  }

  async play() {
    for (const { role, done } of this.#roles) {
      for (const object of await this.#api.list(role.apiVersion, role.kind)) {
        await this.#advance(role, object, done).catch(ignoreNotFound);
      }
    }
  }

  async #advance(role: Role, object: KubeObject, done: Map<string, number>) {
    const { uid, name, namespace, deletionTimestamp } = object.metadata;
    const [opening, closing] = deletionTimestamp
      ? [`${uid} leaving`, `${uid} left`]
      : [`${uid} started`, `${uid} ready`];
    if (!done.has(opening)) {
      if (deletionTimestamp || (await role.start?.(object, this.#api)) !== false) done.set(opening, Date.now());
      return;
    }
    const step = deletionTimestamp ? role.finalize : role.ready;
    // Taken before the step, so that whatever the step causes comes later.
    const at = Date.now();
    if (!step || done.has(closing) || at < done.get(opening) + (role.seconds ?? START_UP_SECONDS) * 1000) return;
    if ((await step(object, this.#api)) === false) return;
    done.set(closing, at);
    this.moments.push({
      what: deletionTimestamp ? 'finalized' : 'ready',
      object: `${object.kind}/${name}`,
      namespace,
      at,
    });
  }
}

/** A status condition, with the fields that strict schemas require. */
export function condition(type: string, status: 'True' | 'False' | 'Unknown', reason = type, more = {}) {
  return { type, status, reason, lastTransitionTime: new Date().toISOString().replace(/\.\d+/, ''), ...more };
}
