import { closest } from '../../diagnostics/suggest.ts';

/** The key of argocd-cm that holds every customization as one YAML text. The other keys start with it. */
export const LEGACY_KEY = 'resource.customizations';
const SCRIPT_PREFIX = `${LEGACY_KEY}.health.`;
const EVERY_KIND = '*/*';
const TYPES = ['health', 'useOpenLibs', 'actions', 'ignoreDifferences', 'ignoreResourceUpdates', 'knownTypeFields'];

/** The keys of argocd-cm for one `group/Kind`. */
export function settingsKeys(groupKind: string): { script: string; openLibs: string } {
  const name = groupKind === EVERY_KIND ? 'all' : groupKind.replace('/', '_');
  return { script: SCRIPT_PREFIX + name, openLibs: `${LEGACY_KEY}.useOpenLibs.${name}` };
}

/** The `group/Kind` whose script a key holds, if it holds one. */
export function kindOfScriptKey(key: string): string | undefined {
  if (!key.startsWith(SCRIPT_PREFIX)) return undefined;
  const name = key.slice(SCRIPT_PREFIX.length);
  return name === 'all' ? EVERY_KIND : name.replace('_', '/');
}

/** A flag as Go's `ParseBool` reads it. Undefined for what it refuses. */
export function flagOf(text: string): boolean | undefined {
  if (/^(?:1|t|T|true|True|TRUE)$/.test(text)) return true;
  return /^(?:0|f|F|false|False|FALSE)$/.test(text) ? false : undefined;
}

/** Why Argo CD refuses a setting. A type that is like none of ours is let through: a later release may have it. */
export function faultOfSetting(key: string, text: string): string | undefined {
  const [, type, name] = /^resource\.customizations\.([^.]+)\.(.*)$/.exec(key) ?? [];
  if (type === undefined || name === undefined) return undefined;
  if (name === '' || name.split('_').length > 2) return `"${name}" is neither group_Kind nor Kind`;
  const meant = TYPES.includes(type) ? undefined : closest(type, TYPES);
  if (meant) return `"${type}" should be "${meant}"`;
  return type === 'useOpenLibs' && flagOf(text) === undefined ? `${key} must be "true" or "false"` : undefined;
}
