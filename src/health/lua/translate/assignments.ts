import { type Expression, givesMany } from '../syntax/tree.ts';
import { type Context, variable } from './context.ts';
import { pathOf, translate, translateList, translateOne } from './expressions.ts';

/**
 * gopher-lua writes a local as soon as its value is ready, so `a, b = b, a` leaves both with b. Every other target is
 * written at the end, from right to left.
 */
export function translateAssignment(context: Context, targets: Expression[], values: Expression[]): string {
  const early: string[] = [];
  const late: string[] = [];
  const hold = (node: Expression): string => {
    const name = context.fresh();
    early.push(`local ${name}=${translateOne(context, node)};`);
    return name;
  };
  const holdUnlessLocal = (node: Expression): string =>
    context.isRegister(node) ? translate(context, node) : hold(node);
  const stores = targets.map((target) =>
    target.is === 'index'
      ? storeInField(context, target.object, `${holdUnlessLocal(target.object)},${hold(target.key)}`)
      : storeInName(context, target),
  );

  for (const [position, target] of targets.entries()) {
    const value: Expression = values[position] ?? { is: 'constant', value: undefined, line: target.line };
    if (position === values.length - 1 && givesMany(value)) {
      const names = stores.slice(position).map((store) => {
        const name = context.fresh();
        late.push(store(name));
        return name;
      });
      early.push(`local ${names.join(',')}=${translate(context, value)};`);
      break;
    }
    const store = stores[position] as Store;
    if (context.isRegister(target)) early.push(store(translate(context, value)));
    else late.push(store(target.is === 'index' ? holdUnlessLocal(value) : hold(value)));
  }
  const extra = values.slice(targets.length);
  if (extra.length > 0) early.push(`local _=${translateList(context, extra)};`);
  return `do ${early.join('')}${late.reverse().join('')} end`;
}

type Store = (value: string) => string;

function storeInField(context: Context, object: Expression, objectAndKey: string): Store {
  return (value) => `${context.at({ line: object.line, subject: pathOf(object) })}set(${objectAndKey},${value});`;
}

function storeInName(context: Context, target: Expression): Store {
  const name = pathOf(target) as string;
  if (!context.isGlobal(name)) return (value) => `${variable(name)}=${value};`;
  return (value) => `${context.at({ line: target.line })}setGlobal(this,"${name}",${value});`;
}
