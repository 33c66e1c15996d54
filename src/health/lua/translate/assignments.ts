import { type Expression, givesMany } from '../syntax/tree.ts';
import { type Context, variable } from './context.ts';
import { pathOf, translate, translateList, translateOne } from './expressions.ts';
import { assignLogical } from './logical.ts';

type Store = (value: string) => string;

/**
 * gopher-lua writes a local as soon as its value is ready, so `a, b = b, a` leaves both with b. Other values wait on a
 * stack, and are written from right to left. A field that takes a local's value pops that stack without having pushed,
 * and so the targets to its left get the wrong values.
 */
export function translateAssignment(context: Context, targets: Expression[], values: Expression[]): string {
  const steps: string[] = [];
  const stack: string[] = [];
  const hold = (node: Expression, count = 1): string => {
    const names = Array.from({ length: count }, () => context.fresh());
    steps.push(`local ${names.join(',')}=${translate(context, node)};`);
    for (const name of names) stack.push(name);
    return names[0] as string;
  };
  const operand = (node: Expression): string =>
    context.isRegister(node) || isLiteral(node) ? translate(context, node) : hold(node);
  const stores = targets.map((target) =>
    target.is === 'index'
      ? storeInField(context, target.object, `${operand(target.object)},${hold(target.key)}`)
      : storeInName(context, target),
  );

  const writes: (() => string)[] = [];
  const writeLater = (position: number, value: string): void => {
    const isField = targets[position]?.is === 'index';
    writes.push(() => {
      const top = stack.pop() as string;
      return (stores[position] as Store)(isField ? value : top);
    });
  };
  for (const [position, target] of targets.entries()) {
    const value: Expression = values[position] ?? { is: 'constant', value: undefined, line: target.line };
    const store = stores[position] as Store;
    if (position === values.length - 1 && givesMany(value)) {
      const count = targets.length - position;
      hold(value, count);
      for (const [offset, name] of stack.slice(-count).entries()) writeLater(position + offset, name);
      break;
    }
    if (target.is === 'index' && isLiteral(value)) {
      writes.push(() => store(translate(context, value)));
    } else if (!context.isRegister(target)) {
      writeLater(position, target.is === 'index' ? operand(value) : hold(value));
    } else if (value.is === 'logical') {
      steps.push(assignLogical(context, translate(context, target), value));
    } else if (value.is === 'call' || value.is === 'table') {
      const held = hold(value);
      steps.push(store(held));
      writeLater(position, held);
    } else {
      steps.push(store(translateOne(context, value)));
    }
  }
  const extra = values.slice(targets.length);
  if (extra.length > 0) steps.push(`local _=${translateList(context, extra)};`);
  return `do ${steps.concat(writes.reverse().map((write) => write())).join('')} end`;
}

function isLiteral(node: Expression): boolean {
  return node.is === 'constant' && (typeof node.value === 'string' || typeof node.value === 'number');
}

function storeInField(context: Context, object: Expression, objectAndKey: string): Store {
  return (value) => `${context.at({ line: object.line, subject: pathOf(object) })}set(${objectAndKey},${value});`;
}

function storeInName(context: Context, target: Expression): Store {
  const name = pathOf(target) as string;
  if (!context.isGlobal(name)) return (value) => `${variable(name)}=${value};`;
  return (value) => `${context.at({ line: target.line })}setGlobal(this,"${name}",${value});`;
}
