// Installs the dependencies if any is missing, so that `npm start` and `npm test` work in a fresh clone.
// It is plain JavaScript because nothing can run TypeScript yet.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const names = Object.keys({ ...dependencies, ...devDependencies });

if (!names.every((name) => existsSync(`node_modules/${name}`))) {
  // The flags undo what `npm install --global` and `npm pack --dry-run` pass down to their scripts.
  const flags = '--include=dev --ignore-scripts --global=false --location=project --dry-run=false';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', process.stderr, process.stderr] });
}
