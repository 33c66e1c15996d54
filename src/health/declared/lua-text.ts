import type { Scalar } from './declaration.ts';

/** A Lua literal. Text is printable ASCII with decimal escapes, the only kind that Lua 5.1 has. */
export function luaLiteral(value: Scalar): string {
  if (typeof value !== 'string') return String(value);
  return `"${value.replace(/["\\]/g, '\\$&').replace(/[^ -~]+/g, decimalEscapes)}"`;
}

function decimalEscapes(text: string): string {
  return [...Buffer.from(text)].map((byte) => `\\${String(byte).padStart(3, '0')}`).join('');
}

/** The functions that a compiled check may call, each after those that it calls itself. They trust no field's type. */
export const FUNCTIONS = {
  get: `local function get(value, ...)
  for _, key in ipairs({ ... }) do
    if type(value) ~= "table" then return nil end
    value = value[key]
  end
  return value
end`,
  isStale: `local function isStale(part)
  local seen, generation = get(part, "observedGeneration"), get(obj, "metadata", "generation")
  return type(seen) == "number" and type(generation) == "number" and seen < generation
end`,
  condition: `-- A condition about an earlier spec counts as absent.
local function condition(name)
  local conditions = get(obj, "status", "conditions")
  for _, found in ipairs(type(conditions) == "table" and conditions or {}) do
    if get(found, "type") == name and not isStale(found) then return found end
  end
  return {}
end`,
  isSet: `local function isSet(value)
  if type(value) == "table" then return next(value) ~= nil end
  return value ~= nil and value ~= false and value ~= 0 and value ~= ""
end`,
  equals: `-- Kubernetes leaves out a count of zero.
local function equals(value, other)
  return other ~= nil and (value == other or (value == nil and other == 0))
end`,
  report: `local function report(health, message, detail)
  if type(detail) == "string" and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end`,
} as const;
