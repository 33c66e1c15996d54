import type { Severity } from '../../diagnostics/entry.ts';
import { annotationOf, type Resource } from '../../manifest/resource.ts';

/** Names the bundle that made an object. */
export const BUNDLE_ANNOTATION = 'wavesmith/bundle';

/**
 * For a fault that the provider lets through. A bundle refuses to build it, but hand-written manifests may describe a
 * cluster that is running, and an error would stop its deployments.
 */
export function refusedInBundles(resource: Resource): Severity {
  return annotationOf(resource, BUNDLE_ANNOTATION) === undefined ? 'warning' : 'error';
}
