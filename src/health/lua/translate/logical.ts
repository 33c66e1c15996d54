import type { Expression } from '../syntax/tree.ts';
import type { Context } from './context.ts';
import { translate } from './expressions.ts';

/** Where to go on from an operand. Undefined is the end of the whole expression. */
interface Exits {
  readonly ifTrue?: string;
  readonly ifFalse?: string;
  /** Whether the next operand is an alternative to this one, as after `or`. */
  readonly hasAlternative: boolean;
}

/**
 * `x = a and b`, for a local x that is already declared. gopher-lua tests each operand in turn and writes x along the
 * way. It forgets to where a field, a global or a call before `and` is false, so x keeps its old value.
 */
export function assignLogical(context: Context, target: string, whole: Expression): string {
  const [value, end] = [context.fresh(), context.fresh()];
  const branch = (node: Expression, exits: Exits): string => {
    if (node.is === 'logical') {
      const next = context.fresh();
      const isOr = node.operator === 'or';
      const left = { ...exits, [isOr ? 'ifFalse' : 'ifTrue']: next, hasAlternative: isOr };
      return `${branch(node.left, left)}::${next}::${branch(node.right, exits)}`;
    }
    const isPlain = node.is === 'constant' || isComparison(node);
    const isExact = isPlain || context.isRegister(node) || (!exits.ifTrue && !exits.ifFalse);
    const leave = (label: string | undefined, writes: boolean): string =>
      `${writes ? `${target}=${value};` : ''}goto ${label ?? end}`;
    const onTrue = leave(exits.ifTrue, !exits.ifTrue || (exits.hasAlternative && !isPlain));
    const onFalse = leave(exits.ifFalse, !exits.ifFalse && isExact);
    return `${value}=${translate(context, node)};if ${value} then ${onTrue} else ${onFalse} end;`;
  };
  return `do local ${value};${branch(whole, { hasAlternative: false })}::${end}:: end;`;
}

function isComparison(node: Expression): boolean {
  return node.is === 'binary' && /[<=>]/.test(node.operator);
}
