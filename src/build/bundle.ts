import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { PACKAGE_ROOT } from '../host/assets.ts';

/** Every render needs these. The other dependencies stay in node_modules until something asks for them. */
const BUNDLED = ['commander', 'js-yaml'];

const PROGRAM_FILE = 'program.cjs';

const COMMON = { absWorkingDir: PACKAGE_ROOT, bundle: true, platform: 'node', target: 'node20' } satisfies BuildOptions;

/** Left to itself, the search for the package's root would stop at `dist/package.json`. */
const MANIFEST_URL = "require('node:url').pathToFileURL(require('node:path').dirname(__dirname) + '/package.json')";

/** commander loads `child_process`, and with it all of Node's networking, for a feature that we do not use. */
const lazySpawn: Plugin = {
  name: 'lazy-spawn',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules.commander/.test(importer) ? { path, namespace: 'lazy' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `exports.spawn = (...args) => require('${path}').spawn(...args);`,
    }));
  },
};

/** As CommonJS, which Node.js starts faster than a module, and which can have a code cache. */
export async function bundleCli(dist: string): Promise<void> {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ['src/cli/main.ts'],
    outfile: join(dist, PROGRAM_FILE),
    format: 'cjs',
    external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
    plugins: [lazySpawn],
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'manifestUrl' },
    banner: { js: `'use strict'; const manifestUrl = ${MANIFEST_URL}.href;` },
    metafile: true,
  });
  await build({
    ...COMMON,
    entryPoints: ['src/build/launcher.ts'],
    outfile: join(dist, 'cli.js'),
    format: 'cjs',
    external: ['*.cjs'],
  });
  writeFileSync(join(dist, 'package.json'), '{ "type": "commonjs" }\n');
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), noticesFor(metafile));
}

function noticesFor({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const licence = readdirSync(join(PACKAGE_ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`${folder} has no licence file, so it cannot be bundled`);
    return `${PROGRAM_FILE} includes ${folder.split('node_modules/').at(-1)}:\n\n${readFileSync(join(PACKAGE_ROOT, folder, licence), 'utf8')}`;
  });
  return notices.join('\n\n');
}
