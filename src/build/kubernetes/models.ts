import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The part of JSON Schema that built-in kinds use. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  enum?: (string | null)[];
  items?: Schema;
  additionalProperties?: Schema | false;
  [keyword: string]: unknown;
}

export interface Definition extends Schema {
  properties: Record<string, Schema>;
  required: string[];
}

export interface Models {
  /** By short name, as in `CoreV1PodSpec`. */
  readonly definitions: Record<string, Definition>;
  readonly kinds: { apiVersion: string; kind: string; definition: string }[];
}

const folderOf = (name: string): string => dirname(fileURLToPath(import.meta.resolve(name)));
const shortName = (id: string): string => id.replace(/^I?IoK8s(?:\w*PkgApis|ApimachineryPkg|Api)/, '');

/** A StatefulSet's claims have no name in the package, which writes them out in place. */
const CLAIM_TEMPLATE = 'AppsV1ClaimTemplate';

const SCALARS: Readonly<Record<string, Schema>> = {
  string: { type: 'string' },
  number: { type: 'integer', format: 'int64' },
  boolean: { type: 'boolean' },
  ApiResourceQuantity: { type: ['string', 'number'], format: 'quantity' },
  UtilIntstrIntOrString: { type: ['integer', 'string'], format: 'int32' },
  MetaV1Time: { type: 'string', format: 'timestamp' },
  MetaV1MicroTime: { type: 'string', format: 'timestamp' },
  MetaV1FieldsV1: {},
  RuntimeRawExtension: {},
  // Checked by hand, so that a schema that no object uses is not walked.
  ApiextensionsV1JSONSchemaProps: { type: 'object' },
};

/**
 * Kubernetes' OpenAPI for the stable API versions. kubernetes-models holds it in two generated halves: fields, enums
 * and `required` are in its type declarations, and formats are in its validators.
 */
export async function readModels(): Promise<Models> {
  const root = folderOf('kubernetes-models');
  const stable = ['', ...readdirSync(root)].flatMap((group) => ['v1', 'v2'].map((v) => join(root, group, v)));
  const folders = [...stable, folderOf('@kubernetes-models/apimachinery/apis/meta/v1')].filter(existsSync);
  const models: Models = { definitions: {}, kinds: [] };
  for (const folder of folders) {
    for (const file of readdirSync(folder).filter((name) => /^[A-Z]\w+\.d\.ts$/.test(name))) {
      await readModel(join(folder, file), models);
    }
  }
  models.definitions[CLAIM_TEMPLATE] = models.definitions.CoreV1PersistentVolumeClaim as Definition;
  return models;
}

async function readModel(file: string, models: Models): Promise<void> {
  const text = readFileSync(file, 'utf8').replace(/\n *\/\*\*.*?\*\/$/gms, '');
  const id = /as I(IoK8s\w+)/.exec(text)?.[1];
  const body = /^export interface [^{]*\{(.*?)^\}/ms.exec(text)?.[1];
  if (!id || body === undefined || /JSONSchemaProps|List\.d\.ts$/.test(basename(file))) return;
  const definition: Definition = { type: 'object', properties: {}, required: [] };
  for (const [, field = '', optional, type = ''] of body.matchAll(
    /^ {4}"([^"]+)"(\?)?: ((?:.|\n {8}|\n {4}\})*);$/gm,
  )) {
    definition.properties[field] = schemaOfType(type);
    if (!optional) definition.required.push(field);
  }
  await addFormats(id, definition);
  models.definitions[shortName(id)] = definition;
  const [apiVersion, kind] = [definition.properties.apiVersion?.enum?.[0], definition.properties.kind?.enum?.[0]];
  if (definition.properties.metadata && typeof apiVersion === 'string' && typeof kind === 'string') {
    models.kinds.push({ apiVersion, kind, definition: shortName(id) });
    definition.required = definition.required.filter((field) => field !== 'apiVersion' && field !== 'kind');
    Object.assign(definition.properties, { apiVersion: { type: 'string' }, kind: { type: 'string' } });
  }
}

function schemaOfType(type: string): Schema {
  const item = /^Array<(.*)>$/s.exec(type)?.[1];
  if (item) return { type: 'array', items: schemaOfType(item) };
  const value = /^\{\s*\[key: string\]: (.*);\s*\}$/s.exec(type)?.[1];
  if (value) return { type: 'object', additionalProperties: schemaOfType(value) };
  if (type.includes('PersistentVolumeClaimSpec;')) return { $ref: CLAIM_TEMPLATE };
  if (type.startsWith('"')) return { type: 'string', enum: type.split(' | ').map((word) => JSON.parse(word)) };
  if (!/^\w+$/.test(type)) throw new Error(`kubernetes-models has a type that this build cannot read: ${type}`);
  return { ...(SCALARS[shortName(type)] ?? { $ref: shortName(type) }) };
}

interface ModelValidator {
  (value: unknown): boolean;
  errors: { instancePath: string; params: { format?: string } }[] | null;
}

/** Gives the validator a value that is neither 32 bits nor base64 in each field, and notes where it objects. */
async function addFormats(id: string, { properties }: Definition): Promise<void> {
  const leaves = new Map<string, Schema>();
  const probe = (schema: Schema, pointer: string): unknown => {
    if (schema.items) return [probe(schema.items, `${pointer}/0`)];
    if (typeof schema.additionalProperties === 'object')
      return { a: probe(schema.additionalProperties, `${pointer}/a`) };
    leaves.set(pointer, schema);
    return schema.type === 'integer' ? 2 ** 40 : schema.type === 'string' ? '!' : undefined;
  };
  const owner = id.startsWith('IoK8sApimachinery') ? '@kubernetes-models/apimachinery' : 'kubernetes-models';
  const url = new URL(`_schemas/${id}.mjs`, import.meta.resolve(owner));
  const { validate }: { validate: ModelValidator } = await import(url.href);
  validate(Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, probe(field, `/${key}`)])));
  for (const { instancePath, params } of validate.errors ?? []) {
    const leaf = leaves.get(instancePath);
    if (leaf && (params.format === 'int32' || params.format === 'byte')) leaf.format = params.format;
  }
}
