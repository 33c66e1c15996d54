import { lessThan } from '../operators.ts';
import { isTextual, isTruthy, type LuaValue, typeOf } from '../values.ts';
import type { Library } from './library.ts';

const LONGEST_INSERTION_SORT = 12;

export const TABLE: Library = {
  getn: (args) => [args.of(1, 'table').length()],
  maxn: (args) => [args.of(1, 'table').length()],
  insert(args, machine) {
    const table = args.of(1, 'table');
    if (args.count === 1) machine.fail('wrong number of arguments');
    if (args.count === 2) table.append(args.at(2));
    else table.insert(args.integer(2), args.at(3));
    return [];
  },
  remove: (args) => [args.of(1, 'table').remove(args.count === 1 ? -1 : args.integer(2))],
  concat(args, machine) {
    const table = args.of(1, 'table');
    const length = table.length();
    const separator = args.string(2, '');
    const from = args.integer(3, 1);
    const to = args.integer(4, length);
    if (args.count === 3 && (from < 1 || from > length)) return [''];
    const parts: LuaValue[] = [];
    for (let index = Math.max(1, Math.min(from, length)); index <= Math.min(to, length); index++) {
      const item = table.get(index);
      if (!isTextual(item)) machine.fail(`invalid value (${typeOf(item)}) at index ${index} in table for concat`);
      machine.needSlots(parts.push(separator, item));
      machine.meter.spend(1);
    }
    // A lone number comes back as a number.
    return [parts.length === 2 ? parts[1] : machine.join(parts.slice(1).map((part) => machine.describe(part)))];
  },
  sort(args, machine) {
    const { list } = args.of(1, 'table');
    const order = args.count === 1 ? undefined : args.of(2, 'function');
    sort(list, (a, b) => {
      machine.meter.spend(1);
      if (typeof a === 'string') machine.meter.scan(a.length);
      return order ? isTruthy(machine.engine.call(order, [a, b])[0]) : lessThan(machine, a, b);
    });
    return [];
  },
};

/** Go sorts a short list by insertion, and that decides the order of ties. */
function sort(list: LuaValue[], less: (a: LuaValue, b: LuaValue) => boolean): void {
  const { length } = list;
  if (length > LONGEST_INSERTION_SORT) {
    // Boxed, or JavaScript would move nils to the end without asking.
    const boxes = list.map((value) => ({ value })).sort((a, b) => (less(a.value, b.value) ? -1 : 1));
    for (const [index, { value }] of boxes.entries()) list[index] = value;
    return;
  }
  for (let next = 1; next < length; next++) {
    for (let at = next; at > 0 && less(list[at], list[at - 1]); at--)
      [list[at], list[at - 1]] = [list[at - 1], list[at]];
  }
}
