import { attempt } from '../host/failure.ts';
import { isTerminal, readStdin, writeStderr, writeStdout } from '../host/stdio.ts';
import { wantsColour } from './io.ts';
import { run } from './run.ts';

const { env } = process;
// Until the command has finished, so that a stalled run can never pass for a good one.
process.exitCode = 1;

run(process.argv.slice(2), {
  get cwd() {
    return attempt('read', 'the working folder', () => process.cwd());
  },
  env,
  colour: {
    get stdout() {
      return wantsColour(env, isTerminal(1));
    },
    get stderr() {
      return wantsColour(env, isTerminal(2));
    },
  },
  stdin: readStdin,
  stdout: writeStdout,
  stderr: writeStderr,
}).then((code) => {
  process.exitCode = code;
});
