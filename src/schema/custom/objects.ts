import type { ValidateFunction } from 'ajv';
import { at, type Manifest, type Resource } from '../../manifest/resource.ts';
import { type Mapping, valueAt } from '../../manifest/value.ts';
import { type Assets, type BuiltIns, OBJECT_META } from '../built-in/built-ins.ts';
import { COMPILER_FILE, type Compiler, createAjv } from '../engine/ajv.ts';
import { faultsFrom } from '../engine/translate.ts';
import type { Fault } from '../fault.ts';
import { Admission } from './admit.ts';
import type { Budget } from './budget.ts';
import { versionsOf } from './definition.ts';
import { CUSTOM_FORMATS } from './formats.ts';
import { toJsonSchema } from './json-schema.ts';
import { patternCompiler } from './patterns.ts';

/** The faults of each object. All are of one kind and version, so that its schema is compiled once. */
export async function customFaults(
  objects: readonly Resource[],
  definition: Manifest,
  builtIns: BuiltIns,
  budget: Budget,
): Promise<Fault[][]> {
  const wanted = objects[0]?.version ?? '';
  const served = versionsOf(definition).filter((version) => version.served);
  const version = served.find(({ name }) => name === wanted);
  if (!version) return objects.map(() => [unservedVersion(wanted, served)]);
  if (!version.schema) return objects.map(() => []);

  budget.where = at(definition, version.path);
  const admission = new Admission(version.schema, budget);
  const admitted = objects.map(({ body }) => admission.admit(body));
  const validator = await compile(version.schema, admission, builtIns.assets, budget);
  // A CRD that was first made under apiextensions.k8s.io/v1beta1 may still prune nothing.
  const prunes = valueAt(definition.body, 'spec', 'preserveUnknownFields') !== true;
  return admitted.map(({ value, faults, innerMetadata }) =>
    [
      prunes ? faults : [],
      faultsFrom(validator, value, CUSTOM_FORMATS).filter(({ path }) => !version.hasStatus || path[0] !== 'status'),
      innerMetadata.flatMap(({ value, path }) => builtIns.faultsOf(OBJECT_META, value, path)),
    ].flat(),
  );
}

function unservedVersion(wanted: string, served: readonly { name: string }[]): Fault {
  const hints = served.length > 0 ? [`it serves ${served.map(({ name }) => name).join(', ')}`] : [];
  const text = ` uses version ${wanted}, which its CRD does not serve`;
  return { code: 'unserved-api', path: ['apiVersion'], atValue: true, text, hints };
}

async function compile(root: Mapping, { used }: Admission, assets: Assets, budget: Budget): Promise<ValidateFunction> {
  const { schema, patterns } = toJsonSchema(root, used, budget);
  const compilePattern = patterns.length > 0 ? await patternCompiler(budget) : undefined;
  // A pattern that Go would refuse is reported on its CRD, and not on each object.
  const regExp = (source: string) => compilePattern?.(source) ?? { test: () => true, toString: () => source };
  const ajv = createAjv(assets.requireAsset<Compiler>(COMPILER_FILE), {
    formats: CUSTOM_FORMATS,
    ownProperties: true,
    multipleOfPrecision: 9,
    loopRequired: 10,
    loopEnum: 20,
    code: { optimize: false, regExp: Object.assign(regExp, { code: 'regExp' }) },
  });
  return ajv.compile(schema);
}
