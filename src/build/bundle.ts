import { join } from 'node:path';
import { build } from 'esbuild';
import { PACKAGE_ROOT } from '../host/assets.ts';

export async function bundle(dist: string): Promise<void> {
  await build({
    entryPoints: { cli: join(PACKAGE_ROOT, 'src/cli/main.ts') },
    outdir: dist,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    banner: { js: '#!/usr/bin/env node' },
  });
}
