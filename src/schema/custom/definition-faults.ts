import { annotationOf, type Resource } from '../../manifest/resource.ts';
import { childOf, listAt, type Path, stringAt } from '../../manifest/value.ts';
import { dnsLabel } from '../engine/formats.ts';
import { type Fault, faultAt, missingField } from '../fault.ts';
import type { Budget } from './budget.ts';
import { versionsOf } from './definition.ts';
import { patternCompiler } from './patterns.ts';
import { structureOf } from './structure.ts';

/**
 * How much of a schema is read when no object uses it. Schemas written by hand, where the mistakes are, fit in this;
 * generated ones run to megabytes.
 */
const PARTS_OF_UNUSED = 200;
const APPROVAL = 'api-approved.kubernetes.io';
/** Syntax of Perl and JavaScript that Go lacks. Only such a pattern is worth loading the engine for. */
const SUSPECT_PATTERN = /\(\?(?:<?[=!]|>)|\\[1-9uZ]|[*+?}]\+|\d{4}\}/;

/** What the server would refuse in a CRD, beyond the types of its fields. */
export async function definitionFaults(
  definition: Resource,
  isUsed: (version: string) => boolean,
  budget: Budget,
): Promise<Fault[]> {
  const structures = versionsOf(definition).flatMap(({ name, schema, path }) =>
    schema ? structureOf(schema, path, isUsed(name) ? Number.POSITIVE_INFINITY : PARTS_OF_UNUSED) : [],
  );
  const suspects = structures.flatMap(({ patterns }) => patterns).filter(({ source }) => SUSPECT_PATTERN.test(source));
  const compile = suspects.length > 0 ? await patternCompiler(budget) : undefined;
  const hints = ['Go has no lookaround, backreferences, or repeats past 1000'];
  return [
    identityFaults(definition),
    structures.flatMap(({ faults }) => faults),
    suspects.flatMap(({ source, path }) =>
      compile?.(source) ? [] : faultAt('invalid-crd', path, 'is not a Go regular expression', { hints }),
    ),
  ].flat();
}

function identityFaults(definition: Resource): Fault[] {
  const { body, name } = definition;
  const faults: Fault[] = [];
  const refuse = (path: Path, problem: string, more?: Partial<Fault>): void => {
    faults.push(faultAt('invalid-crd', path, problem, more));
  };
  const group = stringAt(body, 'spec', 'group');
  const plural = stringAt(body, 'spec', 'names', 'plural');
  if (group && !group.includes('.')) refuse(['spec', 'group'], 'must be a domain with at least one dot');
  else if (group && plural && name !== `${plural}.${group}`) refuse(['metadata', 'name'], `must be ${plural}.${group}`);
  if (group && /(?:^|\.)(?:k8s|kubernetes)\.io$/.test(group) && !annotationOf(definition, APPROVAL)) {
    const hints = ['Kubernetes reserves this group: use a domain of your own'];
    faults.push({ ...missingField(['metadata', 'annotations', APPROVAL]), hints });
  }

  const versions = listAt(body, 'spec', 'versions');
  if (versions.length > 0 && versions.filter((version) => childOf(version, 'storage') === true).length !== 1) {
    refuse(['spec', 'versions'], 'must have exactly one with "storage: true"', { atValue: false });
  }
  const words: Path[] = [
    ...['plural', 'singular', 'kind', 'listKind'].map((field) => ['spec', 'names', field]),
    ...versions.map((_, index) => ['spec', 'versions', index, 'name']),
  ];
  for (const path of words) {
    const isKind = /kind$/i.test(String(path.at(-1)));
    const word = isKind ? stringAt(body, ...path)?.toLowerCase() : stringAt(body, ...path);
    if (word && !(dnsLabel.validate(word) && /^[a-z]/.test(word))) {
      refuse(path, `must be a letter, then ${isKind ? '' : 'lower-case '}letters, digits and "-"`);
    }
  }
  return faults;
}
