import { formatPath } from '../../manifest/value.ts';
import type { Clause, Declaration, FieldPath, Rule, Scalar } from './declaration.ts';
import { FUNCTIONS, luaLiteral } from './lua-text.ts';

/** Lua that needs no opened library. The user's text appears only inside string literals. */
export function compile({ current, failed, inProgress, message }: Declaration): string {
  const report = (health: string, text: string, clauses: readonly Clause[]): string => {
    const named = clauses.find((clause) => clause.type === 'condition');
    const detail = named ? `${condition(named.name)}.message or ${get(message)}` : get(message);
    return `return report("${health}", ${luaLiteral(text)}, ${detail})`;
  };
  const whenHolds = (health: string, { clauses }: Rule): string =>
    branch(clauses.map(expression).join(' and '), report(health, describe(clauses), clauses));
  const branches = [
    branch('isStale(obj.status)', 'return report("Progressing", "Waiting for its controller to see the latest spec")'),
    ...inProgress.map((rule) => whenHolds('Progressing', rule)),
    ...failed.map((rule) => whenHolds('Degraded', rule)),
    ...current.clauses.map((clause) =>
      branch(negation(clause), report('Progressing', `Waiting until ${describe([clause])}`, [clause])),
    ),
    `return report("Healthy", ${luaLiteral(describe(current.clauses))})`,
  ];
  const functions = functionsFor([current, ...failed, ...inProgress].flatMap(({ clauses }) => clauses));
  return `-- Compiled by wavesmith from "health" in wavesmith.yaml.\n${[...functions, branches.join('\n')].join('\n\n')}\n`;
}

function functionsFor(clauses: readonly Clause[]): string[] {
  const optional = { condition: FUNCTIONS.condition, set: FUNCTIONS.isSet, equals: FUNCTIONS.equals };
  const used = Object.entries(optional).filter(([type]) => clauses.some((clause) => clause.type === type));
  return [FUNCTIONS.get, FUNCTIONS.isStale, ...used.map(([, text]) => text), FUNCTIONS.report];
}

function branch(test: string, statement: string): string {
  return `if ${test} then\n  ${statement}\nend`;
}

function expression(clause: Clause): string {
  switch (clause.type) {
    case 'condition': {
      const status = `${condition(clause.name)}.status == ${luaLiteral(clause.status)}`;
      if (clause.reasons.length === 0) return status;
      return `${status} and ${isOneOf(`${condition(clause.name)}.reason`, clause.reasons)}`;
    }
    case 'set':
      return `isSet(${get(clause.field)})`;
    case 'is':
      return isOneOf(get(clause.field), clause.values);
    case 'equals':
      return `equals(${get(clause.field)}, ${get(clause.other)})`;
  }
}

function negation(clause: Clause): string {
  const hasOperator = clause.type === 'condition' || (clause.type === 'is' && clause.values.length === 1);
  return hasOperator ? `not (${expression(clause)})` : `not ${expression(clause)}`;
}

function isOneOf(subject: string, values: readonly Scalar[]): string {
  const tests = values.map((value) => `${subject} == ${luaLiteral(value)}`).join(' or ');
  return values.length > 1 ? `(${tests})` : tests;
}

function get(field: FieldPath): string {
  return `get(obj, ${field.map(luaLiteral).join(', ')})`;
}

function condition(name: string): string {
  return `condition(${luaLiteral(name)})`;
}

/** Some clauses in words, as in "Ready is True and status.url is set". */
export function describe(clauses: readonly Clause[]): string {
  const phrases = clauses.map((clause) => {
    if (clause.type === 'condition') {
      return `${clause.name} is ${clause.status}${clause.reasons.length > 0 ? ` (${clause.reasons.join(' or ')})` : ''}`;
    }
    const field = formatPath(clause.field);
    if (clause.type === 'equals') return `${field} equals ${formatPath(clause.other)}`;
    return `${field} is ${clause.type === 'is' ? clause.values.join(' or ') : 'set'}`;
  });
  return phrases.join(' and ');
}
