/** The key of argocd-cm that holds every customization as one YAML text. The other keys start with it. */
export const LEGACY_KEY = 'resource.customizations';
const SCRIPT_PREFIX = `${LEGACY_KEY}.health.`;
const EVERY_KIND = '*/*';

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
