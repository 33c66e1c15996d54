import { explanation } from '../../report/plan/explain.ts';
import { findObject } from '../../report/plan/find.ts';
import { painter } from '../../report/terminal.ts';
import type { Command } from '../command.ts';
import { APP_FLAGS, type AppFlags, PATH_ARGUMENT, planOrFail, readApp } from '../read-app.ts';

export const explain: Command<AppFlags> = {
  name: 'explain',
  summary: "Show the chain of reasons behind one object's wave and sync options",
  arguments: [
    { syntax: '<kind/name>', description: 'the object; KIND/NAMESPACE/NAME or KIND.GROUP/NAME where several fit' },
    PATH_ARGUMENT,
  ],
  flags: APP_FLAGS,
  examples: ['wavesmith explain IntegrationPlatform/camel-k examples/camel-k'],
  async run([name = '', path], flags, io) {
    const plan = await planOrFail(await readApp(path, flags, io), {}, io);
    io.stdout(explanation(plan, findObject(plan.inventory.resources, name), painter(io.colour.stdout)));
    return 0;
  },
};
