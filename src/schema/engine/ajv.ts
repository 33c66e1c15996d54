import type { Ajv, Options } from 'ajv';
import { firstDuplicate } from './duplicates.ts';

/** ajv as both the build and custom kinds use it. Loading it takes longer than a whole small render. */
export async function createAjv(options: Options): Promise<Ajv> {
  const { Ajv, _ } = await import('ajv');
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    messages: false,
    // Every schema that it gets is our own translation, so ajv need not check it.
    meta: false,
    validateSchema: false,
    strict: false,
    ...options,
  });
  return ajv.addKeyword({
    keyword: 'uniqueBy',
    type: 'array',
    code(context) {
      const find = context.gen.scopeValue('func', { ref: firstDuplicate, code: _`firstDuplicate` });
      context.fail(_`${find}(${context.data}, ${context.schemaCode}) >= 0`);
    },
  });
}
