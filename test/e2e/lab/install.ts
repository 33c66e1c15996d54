import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ENVIRONMENTS } from './programs.ts';

for (const [folder, packages] of Object.entries(ENVIRONMENTS)) {
  if (existsSync(join(folder, 'bin'))) continue;
  console.log(`installing ${packages.join(', ')} in ${folder}`);
  const flags = ['--yes', '--quiet', '--prefix', folder, '--override-channels', '--channel', 'conda-forge'];
  execFileSync('micromamba', ['create', ...flags, ...packages], { stdio: 'inherit' });
}
