import { annotateCodes } from './codes/annotate.ts';
import { appCodes } from './codes/app.ts';
import { clustersCodes } from './codes/clusters.ts';
import { healthCodes } from './codes/health.ts';
import { inputCodes } from './codes/input.ts';
import { luaCodes } from './codes/lua.ts';
import { operatorsCodes } from './codes/operators.ts';
import { optionsCodes } from './codes/options.ts';
import { orderCodes } from './codes/order.ts';
import { schemaCodes } from './codes/schema.ts';
import type { CodeEntry } from './entry.ts';

const codes = {
  ...inputCodes,
  ...appCodes,
  ...schemaCodes,
  ...orderCodes,
  ...optionsCodes,
  ...healthCodes,
  ...luaCodes,
  ...operatorsCodes,
  ...clustersCodes,
  ...annotateCodes,
};

export type Code = keyof typeof codes;

export const catalogue: Readonly<Record<Code, CodeEntry>> = codes;

export function isCode(text: string): text is Code {
  return Object.hasOwn(catalogue, text);
}
