import type { OptionChoices } from '../options/choice.ts';
import type { Schedule } from '../order/schedule-types.ts';
import type { Inventory } from '../packs/inventory.ts';

/** Everything that was decided about an app. Its objects are still as they were written. */
export interface Plan {
  readonly inventory: Inventory;
  readonly options: OptionChoices;
  readonly schedule: Schedule;
}
