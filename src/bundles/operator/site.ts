import { type Diagnostic, diagnose } from '../../diagnostics/diagnostic.ts';
import { at, type Manifest } from '../../manifest/resource.ts';
import type { Override } from '../../packs/intent.ts';
import { imageTag } from '../../packs/operator/images.ts';
import { OPERATOR_VERSION, operatorContainer, type Product } from '../../packs/operator/product.ts';
import { versionIn } from '../../packs/operator/version.ts';
import type { BundleInput, BundleOutput } from '../bundle.ts';
import { type Fields, from } from '../caused.ts';
import type { OperatorValues } from './values.ts';

/** A bundle's input, with what is left open in it settled. */
export interface Site<Values extends OperatorValues = OperatorValues> extends BundleInput<Values> {
  readonly namespace: string;
  readonly install: NonNullable<OperatorValues['install']>;
  readonly version: string | undefined;
}

/** Settles the input and renders it, unless it leaves open where the operator goes or comes from. */
export function renderAt<Values extends OperatorValues>(
  input: BundleInput<Values>,
  product: Product,
  render: (site: Site<Values>) => BundleOutput,
): BundleOutput {
  const { values, sourced, namespace, name } = input;
  const install = values.install ?? (sourced.length > 0 ? 'manifests' : 'olm');
  const faults: Diagnostic[] = [];
  if (!namespace) {
    const hint = 'set "namespace" on the app or on the component, or pass --namespace';
    faults.push(unusable(input, '', `component "${name}" has no namespace`, hint));
  }
  if (install === 'manifests' && sourced.length === 0) {
    const hint = `give the component the "path" or "chart" of the ${product.title} operator`;
    faults.push(unusable(input, 'install', `component "${name}" has no manifests to install from`, hint));
  }
  if (!namespace || faults.length > 0) return { manifests: [], overrides: [], diagnostics: faults };
  const image = sourced.map((manifest) => operatorContainer(manifest, product)?.image).find(Boolean);
  const version = values.version ?? versionIn(image ? imageTag(image) : values.startingCSV);
  return render({ ...input, namespace, install, version });
}

/** For values that pass the schema one by one, and still give no correct output. */
export function unusable(input: BundleInput<unknown>, value: string, message: string, hint: string): Diagnostic {
  return diagnose('unusable-values', message, { where: at(input, value ? value.split('.') : []), hints: [hint] });
}

/** Tells the packs' checks which version they are dealing with. */
export function versionAnnotation({ values }: Site): Fields {
  return { [OPERATOR_VERSION]: from('version', values.version) };
}

export function ownershipOf(site: Site, { body }: Manifest): Override {
  const { name, namespace } = body.metadata as { name: string; namespace: string };
  const target = { kind: body.kind as string, name, namespace };
  return { target, ownership: site.values.ownership, where: at(site, ['ownership']) };
}
