import type { Block, Branch, Expression, Statement } from '../syntax/tree.ts';
import { translateAssignment } from './assignments.ts';
import { type Context, variable } from './context.ts';
import { translate, translateList } from './expressions.ts';

const FOR_PARTS = ['init', 'limit', 'step'];

export function translateBlock(context: Context, block: Block): string {
  return context.inBlock(() => statements(context, block));
}

function statements(context: Context, block: Block): string {
  // Nothing may run at a label: a `goto` can skip a local only if the label ends the block.
  const lead = ({ is, line }: Statement): string => (is === 'label' ? context.at({ line }) : `${context.step(line)};`);
  return block.map((node) => `${lead(node)}${statement(context, node)};`).join('');
}

function statement(context: Context, node: Statement): string {
  const { line } = node;
  switch (node.is) {
    case 'local':
      return local(context, node.names, node.values);
    case 'assign':
      return translateAssignment(context, node.targets, node.values);
    case 'evaluate':
      return translate(context, node.call);
    case 'do':
      return `do ${translateBlock(context, node.body)} end`;
    case 'while':
      return `while ${translate(context, node.condition)} ${loopBody(context, node.body, line)}`;
    case 'repeat':
      return context.inBlock(
        () =>
          `repeat ${context.step(line)};${statements(context, node.body)} until ${translate(context, node.condition)}`,
      );
    case 'if':
      return `${node.branches.map((item, position) => branch(context, item, position)).join('')} end`;
    case 'count':
    case 'iterate': {
      const header =
        node.is === 'count'
          ? `=${bounds(context, node.values, line)}`
          : ` in ${context.at({ line })}pass(${translateList(context, node.values)})`;
      return context.inBlock(() => `for ${context.declare(node.names)}${header} ${loopBody(context, node.body, line)}`);
    }
    case 'return':
      if (node.values.length < 2) return `return ${translateList(context, node.values)}`;
      return `return ${context.at({ line })}pass(${translateList(context, node.values)})`;
    case 'break':
      return 'break';
    case 'goto':
      return `detach();${context.at({ line })}goto ${variable(node.name)}`;
    case 'label':
      return `::${variable(node.name)}::`;
  }
}

function bounds(context: Context, values: Expression[], line: number): string {
  const checked = FOR_PARTS.map((part, position) => {
    const value: Expression = values[position] ?? { is: 'constant', value: 1, line };
    return `${context.at({ line })}bound("${part}",${translate(context, value)})`;
  });
  return checked.join(',');
}

/** `local f = function` sees itself in gopher-lua, as only `local function f` does elsewhere. */
function local(context: Context, names: string[], values: Expression[]): string {
  if (names.length === 1 && values.length === 1 && values[0]?.is === 'function') {
    const name = context.declare(names);
    return `local ${name};${name}=${translateList(context, values)}`;
  }
  const list = translateList(context, values);
  return `local ${context.declare(names)}${list && '='}${list}`;
}

function branch(context: Context, { condition, body, line }: Branch, position: number): string {
  if (!condition) return ` else ${translateBlock(context, body)}`;
  const keyword = position === 0 ? 'if' : ` elseif ${context.step(line)} or`;
  return `${keyword} ${translate(context, condition)} then ${translateBlock(context, body)}`;
}

function loopBody(context: Context, body: Block, line: number): string {
  return `do ${context.step(line)};${translateBlock(context, body)} end`;
}
