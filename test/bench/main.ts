// Whole-process times beside peers, as Markdown. An argument picks the cases whose name holds it.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chain, manyOnMany, microservices } from './inputs.ts';
import { type CommandLine, measure } from './measure.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ARGO_CD = join(ROOT, '../shared/corpus/argo-cd.yaml');
const scratch = mkdtempSync(join(tmpdir(), 'wavesmith-bench-'));

function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(scratch, 'app-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const renderFolder = (folder: string): CommandLine => [
  process.execPath,
  join(ROOT, 'dist/cli.js'),
  'render',
  folder,
  '--namespace',
  'app',
];
const render = (files) => renderFolder(folderWith(files));

/** The same manifests, as the only template of a chart and as the only resource of a kustomization. */
const besidePeers = (files: { 'all.yaml': string }) => ({
  ours: render(files),
  'helm template': [
    'helm',
    'template',
    folderWith({
      'Chart.yaml': 'apiVersion: v2\nname: app\nversion: 1.0.0\n',
      'templates/all.yaml': files['all.yaml'],
    }),
  ],
  'kustomize build': ['kustomize', 'build', folderWith({ 'kustomization.yaml': 'resources: [all.yaml]\n', ...files })],
});

const besideATenth = (input, size: number) => ({
  ours: render(input(size)),
  'a tenth of it': render(input(size / 10)),
});

const CASES = {
  'examples/camel-k': () => ({
    ours: renderFolder(join(ROOT, 'examples/camel-k')).slice(0, -2),
    'node -e 0': [process.execPath, '-e', '0'],
  }),
  "Argo CD's install (1.9 MB)": () => existsSync(ARGO_CD) && besidePeers({ 'all.yaml': readFileSync(ARGO_CD, 'utf8') }),
  '5,000 objects': () => besidePeers(microservices(5000)),
  '50,000 objects': () => besideATenth(microservices, 50_000),
  'A chain 10,000 deep': () => besideATenth(chain, 10_000),
  '2,000 objects that depend on 2,000': () => besideATenth(manyOnMany, 2000),
};

const figures = ({ milliseconds, mebibytes }) =>
  `${Math.round(milliseconds).toLocaleString('en-US')} ms, ${Math.round(mebibytes)} MiB`;

try {
  console.log(`Node.js ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log('| Input | wavesmith | Beside | Its figures | Time ratio |\n|---|---|---|---|---|');
  for (const [name, prepare] of Object.entries(CASES).filter(([title]) => title.includes(process.argv[2] ?? ''))) {
    const commands = prepare();
    if (!commands) {
      console.error(`skipping ${name}: ../shared is absent`);
      continue;
    }
    const [ours, ...peers] = measure(Object.values(commands));
    for (const [index, peer] of peers.entries()) {
      const ratio = (ours.milliseconds / peer.milliseconds).toFixed(2);
      console.log(`| ${name} | ${figures(ours)} | ${Object.keys(commands)[index + 1]} | ${figures(peer)} | ${ratio} |`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
