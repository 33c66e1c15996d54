import { SERVER_SIDE_APPLY } from '../argocd/sync-options.ts';
import type { Severity } from '../diagnostics/entry.ts';
import type { Where } from '../diagnostics/place.ts';
import { mappingAt, valueAt } from '../manifest/value.ts';
import { OBJECT_FIELDS } from './custom/definition.ts';
import { type Fault, rightCaseOf } from './fault.ts';
import type { Subject } from './subjects.ts';

/** What an object was checked against. */
export interface Basis {
  readonly schema: 'built-in' | 'crd' | 'none';
  /** The server reads a manifest's `status`, and then throws it away. */
  readonly discardsStatus?: boolean;
  /** A webhook may add required fields before the server looks for them. */
  readonly mayBeMutated?: boolean;
  /** Of a CRD that is not the app's own, and so may be older than the cluster's. */
  readonly source?: Where;
}

export interface Finding {
  readonly subject: Subject;
  readonly basis: Basis;
  readonly fault: Fault;
  readonly severity: Severity;
}

const PLACEHOLDER = /\$\{|\{\{/;

/** Decides what each fault of one object amounts to. An error needs certainty that the sync fails or loses a setting. */
export function judge(subject: Subject, basis: Basis, faults: readonly Fault[]): Finding[] {
  const respelled = new Set(faults.map(meantPath));
  const causes = faults.filter(({ code, path }) => code !== 'missing-field' || !respelled.has(path.join('\0')));
  const mayBeCompleted =
    subject.mayBePartial || subject.unchecked || basis.mayBeMutated || isPatch(subject, basis, causes);

  const severityOf = (fault: Fault): Severity | undefined => {
    if (subject.holder && holdsPlaceholder(subject, fault)) return undefined;
    if (basis.discardsStatus && fault.path[0] === 'status') {
      // No setting is lost there, but the object must still decode, and a server-side apply must know each field.
      return fault.code !== 'unknown-field' || subject.strictOption === SERVER_SIDE_APPLY ? 'warning' : undefined;
    }
    if (fault.code === 'missing-field') {
      if (subject.holder || (subject.mayBePartial && subject.unchecked)) return undefined;
      return mayBeCompleted ? 'warning' : 'error';
    }
    if (fault.code !== 'unknown-field') return fault.doubtful ? 'warning' : 'error';
    const isSure = meantPath(fault) !== undefined || (basis.schema === 'crd' && subject.strictOption !== undefined);
    if (isSure && !fault.doubtful) return 'error';
    return subject.unchecked ? undefined : 'warning';
  };
  return causes.flatMap((fault) => {
    const severity = severityOf(fault);
    return severity ? { subject, basis, fault, severity } : [];
  });
}

/** The path that an unknown field would have in the right case. */
function meantPath({ code, path, choice }: Fault): string | undefined {
  const meant = code === 'unknown-field' && choice ? rightCaseOf(choice.written, choice.among) : undefined;
  return meant === undefined ? undefined : [...path.slice(0, -1), meant].join('\0');
}

/**
 * An Application can ask for ServerSideApply on all of its objects, which we cannot see. These are likelier such a patch
 * than a slip: an object that is only metadata, a built-in one that lacks a main part of its spec and more besides, and
 * one of another app's kinds whose spec lacks more fields than it sets.
 */
function isPatch({ resource: { body } }: Subject, { schema, source }: Basis, faults: readonly Fault[]): boolean {
  if (Object.keys(body).every((key) => OBJECT_FIELDS.includes(key))) return true;
  const missing = faults.filter(({ code }) => code === 'missing-field');
  const main = missing.filter(({ path }) => path.length === 2 && path[0] === 'spec');
  if (schema === 'built-in') return missing.length > 1 && main.length > 0;
  const set = Object.keys(mappingAt(body, 'spec'));
  return source !== undefined && set.length > 0 && main.length > set.length;
}

/** An embedded object may be a template, whose values are worked out later. */
function holdsPlaceholder({ resource }: Subject, { code, path }: Fault): boolean {
  const value = valueAt(resource.body, ...path);
  return code !== 'unknown-field' && typeof value === 'string' && PLACEHOLDER.test(value);
}
