import { SKIP_FILE_MARK } from '../../argocd/annotations.ts';
import { compareText } from '../../argocd/kind-order.ts';
import { toYaml } from '../../manifest/print.ts';
import type { Mapping } from '../../manifest/value.ts';
import type { HealthCheck } from './check.ts';
import { settingsKeys } from './settings-keys.ts';

interface Format {
  /** How to install it without losing other settings. */
  readonly advice: readonly string[];
  wrap(settings: Mapping): Mapping;
}

export const FORMATS = {
  'argocd-cm': {
    advice: [
      'A merge patch. Do not apply it or put it in an app: that would remove your other settings.',
      '  kubectl patch configmap argocd-cm --namespace argocd --type merge --patch-file FILE',
    ],
    wrap: (data) => ({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      // Argo CD finds its settings by this label, so it survives even an apply against that advice.
      metadata: { name: 'argocd-cm', labels: { 'app.kubernetes.io/part-of': 'argocd' } },
      data,
    }),
  },
  'argocd-cr': {
    advice: [
      'A merge patch. Do not apply it: that would remove your other settings.',
      '  kubectl patch argocd openshift-gitops --namespace openshift-gitops --type merge --patch-file FILE',
    ],
    // A patch would replace the whole list in resourceHealthChecks, while it adds to the map in extraConfig.
    wrap: (extraConfig) => ({
      apiVersion: 'argoproj.io/v1beta1',
      kind: 'ArgoCD',
      metadata: { name: 'openshift-gitops' },
      spec: { extraConfig },
    }),
  },
  'helm-values': {
    advice: [
      'Values for the argo-cd chart. Pass them beside your own:',
      '  helm upgrade argocd argo/argo-cd --namespace argocd --values YOURS --values FILE',
    ],
    wrap: (cm) => ({ configs: { cm } }),
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

export function printChecks(checks: readonly HealthCheck[], format: FormatName): string {
  const settings: Mapping = {};
  for (const { kind, script, openLibs } of checks.toSorted((a, b) => compareText(a.kind, b.kind))) {
    const keys = settingsKeys(kind);
    settings[keys.script] = script.text;
    if (openLibs) settings[keys.openLibs] = 'true';
  }
  const { advice, wrap } = FORMATS[format];
  // Without the mark, a copy in an app's folder would be applied in place of Argo CD's own settings.
  const comment = ['Health checks from "wavesmith health emit".', ...advice, SKIP_FILE_MARK].map(
    (line) => `# ${line}\n`,
  );
  return comment.join('') + toYaml(wrap(settings));
}
