import { readFileSync } from 'node:fs';
import { run } from './run.ts';

run(process.argv.slice(2), {
  cwd: process.cwd(),
  env: process.env,
  colour: { stdout: false, stderr: false },
  stdin: () => readFileSync(0),
  stdout: (text) => void process.stdout.write(text),
  stderr: (text) => void process.stderr.write(text),
}).then((code) => {
  process.exitCode = code;
});
