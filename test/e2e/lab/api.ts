import { once } from 'node:events';
import { Agent, request } from 'node:https';
import { text } from 'node:stream/consumers';
import { toJson } from '../../../src/manifest/json.ts';

/** An object, or as much of one as names it. */
// biome-ignore lint/suspicious/noExplicitAny: tests reach into objects of any kind
export type KubeObject = { apiVersion: string; kind: string; [field: string]: any };

export function ref(apiVersion: string, kind: string, name: string, namespace?: string): KubeObject {
  return { apiVersion, kind, metadata: namespace ? { name, namespace } : { name } };
}

export class ApiError extends Error {
  readonly status: number;
  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Query parameters, such as `{ dryRun: 'All', fieldValidation: 'Strict', fieldManager: 'operator' }`. */
type Query = Record<string, string>;

// The server made its own certificate, and is on loopback.
const agent = new Agent({ keepAlive: true, maxSockets: 16, rejectUnauthorized: false });

/** A client for any kind. A refusal is thrown as an `ApiError` with the server's message. */
export class Api {
  readonly url: string;
  readonly #token: string;
  readonly #resources = new Map<string, { name: string; namespaced: boolean }>();

  constructor(url: string, token: string) {
    this.url = url;
    this.#token = token;
  }

  async request(method: string, path: string, body?: object, contentType = 'application/json') {
    const headers = { authorization: `Bearer ${this.#token}`, 'content-type': contentType };
    const sent = request(this.url + path, { method, headers, agent }).end(body && toJson(body as never));
    const [response] = await once(sent, 'response');
    const answer = await text(response);
    const parsed = response.headers['content-type']?.includes('json') ? JSON.parse(answer) : answer;
    if (response.statusCode >= 400) throw new ApiError(response.statusCode, parsed.message ?? answer);
    return parsed;
  }

  /** The live object, or undefined. */
  get(object: KubeObject): Promise<KubeObject | undefined> {
    return this.#send('GET', object).catch(ignoreNotFound);
  }

  /** Empty while the kind is not served. */
  async list(apiVersion: string, kind: string, namespace?: string, query: Query = {}): Promise<KubeObject[]> {
    const list = await this.#collection(apiVersion, kind, namespace)
      .then((path) => this.request('GET', `${path}?${new URLSearchParams(query)}`))
      .catch(ignoreNotFound);
    return (list?.items ?? []).map((item) => ({ ...item, apiVersion, kind }));
  }

  async create(object: KubeObject, query: Query = {}): Promise<KubeObject> {
    const path = await this.#collection(object.apiVersion, object.kind, object.metadata?.namespace ?? 'default');
    return this.request('POST', `${path}?${new URLSearchParams(query)}`, object);
  }

  /** A server-side apply. */
  apply(object: KubeObject, query: Query = {}) {
    const settings = { fieldManager: 'lab', force: 'true', ...query };
    return this.#send('PATCH', object, { query: settings, body: object, type: 'application/apply-patch+yaml' });
  }

  /** A merge patch. */
  patch(object: KubeObject, body: object, query: Query = {}) {
    return this.#send('PATCH', object, { query, body, type: 'application/merge-patch+json' });
  }

  /** Merges into the status, as the object's controller would. */
  setStatus(object: KubeObject, status: object) {
    return this.#send('PATCH', object, { suffix: '/status', body: { status }, type: 'application/merge-patch+json' });
  }

  delete(object: KubeObject) {
    return this.#send('DELETE', object).catch(ignoreNotFound);
  }

  async resourcesOf(apiVersion: string): Promise<{ name: string; kind: string; namespaced: boolean }[]> {
    const found = await this.request('GET', rootOf(apiVersion)).catch(ignoreNotFound);
    return found?.resources.filter(({ name }) => !name.includes('/')) ?? [];
  }

  /** The kind's plural and scope, or undefined while it is not served. */
  async discover(apiVersion: string, kind: string) {
    return (await this.resourcesOf(apiVersion)).find((resource) => resource.kind === kind);
  }

  async #send(
    method: string,
    object: KubeObject,
    { suffix = '', query = {}, body = undefined, type = undefined } = {},
  ) {
    const { name, namespace = 'default' } = object.metadata;
    const path = `${await this.#collection(object.apiVersion, object.kind, namespace)}/${encodeURIComponent(name)}`;
    return (await this.request(method, `${path}${suffix}?${new URLSearchParams(query)}`, body, type)) as KubeObject;
  }

  async #collection(apiVersion: string, kind: string, namespace?: string) {
    const key = `${apiVersion}/${kind}`;
    const resource = this.#resources.get(key) ?? (await this.discover(apiVersion, kind));
    if (!resource) throw new ApiError(404, `${key} is not served`);
    this.#resources.set(key, resource);
    return `${rootOf(apiVersion)}${resource.namespaced && namespace ? `/namespaces/${namespace}` : ''}/${resource.name}`;
  }
}

function rootOf(apiVersion: string) {
  return `${apiVersion.includes('/') ? '/apis' : '/api'}/${apiVersion}`;
}

export function ignoreNotFound(error: unknown): undefined {
  if (!(error instanceof ApiError && error.status === 404)) throw error;
}
