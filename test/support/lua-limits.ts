import { onTestFinished } from 'vitest';
import { luaLimits } from '../../src/health/lua/meter.ts';

/** Until the test ends. Using up the real budget takes seconds. */
export function lowerLuaLimits(lowered: { steps?: number; bytes?: number }) {
  const usual = { ...luaLimits };
  Object.assign(luaLimits, lowered);
  onTestFinished(() => void Object.assign(luaLimits, usual));
}
