import { matchesGlob } from '../manifest/glob.ts';
import { select } from '../manifest/select.ts';
import type { Mapping, Value } from '../manifest/value.ts';
import { type Condition, type KindRule, listOf } from './kind-rule.ts';

/** Finds the rules that hold for an object, in the order that they were given. */
export class RuleBook {
  private readonly byKind = new Map<string, readonly KindRule[]>();

  constructor(private readonly rules: readonly KindRule[]) {}

  /** Conditions apart. */
  forKind(groupKind: string): readonly KindRule[] {
    let rules = this.byKind.get(groupKind);
    if (!rules) {
      rules = this.rules.filter((rule) => listOf(rule.kind).some((pattern) => matchesGlob(pattern, groupKind)));
      this.byKind.set(groupKind, rules);
    }
    return rules;
  }

  forObject(groupKind: string, body: Mapping): readonly KindRule[] {
    const rules = this.forKind(groupKind);
    if (!rules.some((rule) => rule.when)) return rules;
    return rules.filter((rule) => listOf(rule.when).every((condition) => meets(body, condition)));
  }
}

function meets(body: Mapping, { path, is, not = false }: Condition): boolean {
  const allowed: readonly Value[] = listOf(is);
  return select(body, path).some(({ value }) => is === undefined || allowed.includes(value)) !== not;
}
