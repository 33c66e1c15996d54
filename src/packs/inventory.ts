import { matchesGlob } from '../manifest/glob.ts';
import { groupBy } from '../manifest/group-by.ts';
import { groupKindOf, identify, joinGroupKind, type Manifest, type Resource } from '../manifest/resource.ts';
import { matchesTarget } from '../manifest/target.ts';
import { type Mapping, stringAt } from '../manifest/value.ts';
import type { Intent, Override } from './intent.ts';
import type { KindRule, Role } from './kind-rule.ts';
import type { Pack } from './pack.ts';
import { RuleBook } from './rule-book.ts';

export const CRD = 'apiextensions.k8s.io/CustomResourceDefinition';

/** The objects of one app, indexed, with what packs and the user say about each. */
export class Inventory {
  /** In input order. */
  readonly resources: readonly Resource[];
  private readonly book: RuleBook;
  private readonly definitions = new Map<string, Resource>();
  private readonly byId = new Map<string, Resource>();
  private readonly rulesByBody = new Map<Mapping, readonly KindRule[]>();
  private byRole?: Map<Role | undefined, Resource[]>;
  private readonly byKind: Map<string, Resource[]>;
  private readonly byKindAndNamespace: Map<string, Resource[]>;

  constructor(
    manifests: readonly Manifest[],
    readonly intent: Intent,
    readonly packs: readonly Pack[],
  ) {
    this.book = new RuleBook([...packs.flatMap((pack) => pack.kinds), ...intent.kinds]);
    const definitions = manifests.filter(({ body }) => body.kind === 'CustomResourceDefinition');
    const scopes = new Map(definitions.map(({ body }) => [kindDefinedBy({ body }), stringAt(body, 'spec', 'scope')]));
    this.resources = manifests.map((manifest) => {
      const groupKind = groupKindOf(manifest.body);
      const scope = scopes.get(groupKind) ?? this.book.forKind(groupKind).findLast((rule) => rule.scope)?.scope;
      const namespace = stringAt(manifest.body, 'metadata', 'namespace') || (intent.namespace ?? '');
      return identify(manifest, scope === 'Cluster' ? '' : namespace);
    });
    for (const resource of this.resources) this.byId.set(resource.id, resource);
    this.byKind = groupBy(this.resources, ({ groupKind }) => groupKind);
    this.byKindAndNamespace = groupBy(this.resources, ({ groupKind, namespace }) => `${groupKind}/${namespace}`);
    for (const definition of this.ofKind(CRD)) this.definitions.set(kindDefinedBy(definition), definition);
  }

  get kinds(): Iterable<string> {
    return this.byKind.keys();
  }

  /** `pattern` is a `group/Kind`, and may hold `*`. */
  ofKind(pattern: string, namespace?: string): readonly Resource[] {
    if (pattern.includes('*')) {
      return [...this.kinds].flatMap((kind) => (matchesGlob(pattern, kind) ? this.ofKind(kind, namespace) : []));
    }
    return (
      (namespace === undefined ? this.byKind.get(pattern) : this.byKindAndNamespace.get(`${pattern}/${namespace}`)) ??
      []
    );
  }

  /** The object in that namespace, or else the cluster-scoped one. */
  find(groupKind: string, namespace: string, name: string): Resource | undefined {
    return this.byId.get(`${groupKind}/${namespace}/${name}`) ?? this.byId.get(`${groupKind}//${name}`);
  }

  /** The CRD in this app that defines a kind. */
  definitionOf(groupKind: string): Resource | undefined {
    return this.definitions.get(groupKind);
  }

  rulesOf({ groupKind, body }: Pick<Resource, 'groupKind' | 'body'>): readonly KindRule[] {
    let rules = this.rulesByBody.get(body);
    if (!rules) {
      rules = this.book.forObject(groupKind, body);
      this.rulesByBody.set(body, rules);
    }
    return rules;
  }

  /** One field of an object's rules. The last rule that sets it wins, so the user's beats a pack's. */
  trait<K extends keyof KindRule>(resource: Resource, key: K): KindRule[K] | undefined {
    return this.rulesOf(resource).findLast((rule) => rule[key] !== undefined)?.[key];
  }

  withRole(role: Role): readonly Resource[] {
    this.byRole ??= groupBy(this.resources, (resource) => this.trait(resource, 'role'));
    return this.byRole.get(role) ?? [];
  }

  overridesOf(resource: Resource): Override[] {
    return this.intent.overrides.filter(({ target }) => matchesTarget(target, resource));
  }
}

export function kindDefinedBy({ body }: Pick<Manifest, 'body'>): string {
  return joinGroupKind(stringAt(body, 'spec', 'group') ?? '', stringAt(body, 'spec', 'names', 'kind') ?? '');
}

/** Works out a view of an app once, however many rules ask for it. */
export function perInventory<T>(derive: (inventory: Inventory) => T): (inventory: Inventory) => T {
  const views = new WeakMap<Inventory, T>();
  return (inventory) => {
    if (!views.has(inventory)) views.set(inventory, derive(inventory));
    return views.get(inventory) as T;
  };
}
