import { type Diagnostic, diagnose, gathering } from '../../diagnostics/diagnostic.ts';
import { at, groupKindOf, type Manifest } from '../../manifest/resource.ts';
import {
  CAMEL_GROUP,
  CAMEL_K_OPERATOR,
  createsPlatform,
  DEFAULT_OPERATOR_ID,
  PLATFORM,
} from '../../packs/camel-k/kinds.ts';
import { isFrom } from '../../packs/operator/version.ts';
import type { Bundle, BundleOutput } from '../bundle.ts';
import { from } from '../caused.ts';
import { groundwork } from '../operator/access.ts';
import { ownershipOf, renderAt, type Site } from '../operator/site.ts';
import { CATALOGS, subscribe } from '../operator/subscription.ts';
import { mavenSettings } from './maven.ts';
import { platformOf } from './platform.ts';
import { starter } from './starter.ts';
import { type CamelKValues, schema } from './values.ts';
import { workloads } from './workloads.ts';

export const camelK: Bundle<CamelKValues> = {
  name: 'camel-k',
  summary: 'The Camel K operator, its platform, and Kamelets, Integrations and Pipes',
  schema,
  starter,
  render: (input) => renderAt(input, CAMEL_K_OPERATOR, render),
};

function render(site: Site<CamelKValues>): BundleOutput {
  const { values, sourced } = site;
  const isGlobal = values.watch === 'all' && site.install !== 'manifests';
  const home = values.operatorNamespace ?? (isGlobal ? CATALOGS[values.catalog].globalNamespace : site.namespace);
  const diagnostics: Diagnostic[] = [];
  const around = [...groundwork(site, [site.namespace, home], CAMEL_GROUP), ...subscription(site, home)];
  const routes = workloads(site, diagnostics);
  if (!values.platform) return { manifests: [...around, ...sourced, ...routes], overrides: [], diagnostics };

  const { reference, configMap } = gathering(diagnostics, () => mavenSettings(site, home)) ?? {};
  const platform = platformOf(site, home, reference);
  // Charts up to 2.4 always render a platform of their own.
  const operator = sourced.filter(({ body }) => groupKindOf(body) !== PLATFORM);
  return {
    manifests: [...around, ...operator, ...(configMap ? [configMap] : []), platform, ...routes],
    overrides: [ownershipOf(site, platform)],
    diagnostics: [...diagnostics, ...needlessTakeover(site)],
  };
}

function subscription(site: Site<CamelKValues>, namespace: string): Manifest[] {
  const { values, version } = site;
  const isRedHat = values.package === 'red-hat-camel-k';
  const community = isFrom(version, '1.10', '2.1') ? `stable-${version?.split('.', 2).join('.')}` : 'stable-v2';
  const id = { name: 'KAMEL_OPERATOR_ID', value: values.operatorId };
  return subscribe(site, {
    name: values.package,
    namespace,
    watches: values.watch === 'own' ? site.namespace : undefined,
    channel: isRedHat ? undefined : community,
    source: isRedHat ? 'redhat-operators' : undefined,
    config: values.operatorId === DEFAULT_OPERATOR_ID ? undefined : from('operatorId', { env: [id] }),
  });
}

function needlessTakeover(site: Site): Diagnostic[] {
  const { values, version } = site;
  if (values.ownership !== 'takeover' || version === undefined || createsPlatform(version)) return [];
  const message = `Camel K ${version} creates no platform when it starts, so there is none to take over`;
  return [diagnose('needless-takeover', message, { where: at(site, ['ownership']) })];
}
