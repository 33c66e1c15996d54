import type { Mapping } from '../../manifest/value.ts';

export function text(description: string, more: Mapping = {}): Mapping {
  return { type: 'string', minLength: 1, description, ...more };
}

export function choice(description: string, options: string[], more: Mapping = {}): Mapping {
  return { type: 'string', enum: options, description, ...more };
}

export function flag(description: string, more: Mapping = {}): Mapping {
  return { type: 'boolean', description, ...more };
}

export function list(description: string, items: Mapping): Mapping {
  return { type: 'array', description, items };
}

export function textMap(description: string): Mapping {
  return { type: 'object', description, additionalProperties: { type: 'string' } };
}

/** An object that is either absent or has its `required` keys. */
export function record(description: string, properties: Mapping, required: string[] = []): Mapping {
  return {
    type: 'object',
    description,
    additionalProperties: false,
    properties,
    ...(required.length > 0 && { required }),
  };
}

/** An object that is always there, so that the defaults inside it apply. */
export function section(description: string, properties: Mapping): Mapping {
  return { ...record(description, properties), default: {} };
}

export const DNS_LABEL: Mapping = { pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$', maxLength: 63 };
