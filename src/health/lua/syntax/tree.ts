export type Expression = { readonly line: number } & (
  | { readonly is: 'constant'; readonly value: undefined | boolean | number | string }
  | { readonly is: 'varargs' }
  | { readonly is: 'name'; readonly name: string }
  | { readonly is: 'index'; readonly object: Expression; readonly key: Expression }
  | { readonly is: 'call'; readonly callee: Expression; readonly method?: string; readonly args: Expression[] }
  /** A call or `...` in parentheses, which gives one value. Other parentheses leave no trace. */
  | { readonly is: 'first'; readonly of: Expression }
  | { readonly is: 'function'; readonly parameters: string[]; readonly variadic: boolean; readonly body: Block }
  | { readonly is: 'table'; readonly fields: { readonly key?: Expression; readonly value: Expression }[] }
  | { readonly is: 'unary'; readonly operator: string; readonly operand: Expression }
  | {
      readonly is: 'binary' | 'logical';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
);

export type Statement = { readonly line: number } & (
  | { readonly is: 'local'; readonly names: string[]; readonly values: Expression[] }
  | { readonly is: 'assign'; readonly targets: Expression[]; readonly values: Expression[] }
  | { readonly is: 'evaluate'; readonly call: Expression }
  | { readonly is: 'do'; readonly body: Block }
  | { readonly is: 'while' | 'repeat'; readonly condition: Expression; readonly body: Block }
  | { readonly is: 'if'; readonly branches: Branch[] }
  | { readonly is: 'count' | 'iterate'; readonly names: string[]; readonly values: Expression[]; readonly body: Block }
  | { readonly is: 'return'; readonly values: Expression[] }
  | { readonly is: 'break' }
  | { readonly is: 'goto' | 'label'; readonly name: string }
);

/** An `else` has no condition. */
export interface Branch {
  readonly line: number;
  readonly condition?: Expression;
  readonly body: Block;
}

export type Block = Statement[];

export type ExpressionOf<Is extends Expression['is']> = Expression & { readonly is: Is };

export function givesMany({ is }: Expression): boolean {
  return is === 'call' || is === 'varargs';
}
