import manifest from '../../../package.json' with { type: 'json' };
import { type Diagnostic, hasErrors, InputError } from '../../diagnostics/diagnostic.ts';
import { diagnosticsAsGithub } from '../../report/diagnostics/github.ts';
import { diagnosticsAsJson } from '../../report/diagnostics/json.ts';
import { diagnosticsAsSarif } from '../../report/diagnostics/sarif.ts';
import { diagnosticsAsText } from '../../report/diagnostics/text.ts';
import { painter } from '../../report/terminal.ts';
import { type AuditFlags, audit } from '../audit.ts';
import type { Command } from '../command.ts';
import type { Io } from '../io.ts';
import { APP_FLAGS, PATH_ARGUMENT, STRICT_FLAG } from '../read-app.ts';
import { ARGOCD_CM_FLAG } from '../read-health.ts';

const FORMATS = {
  text: (diagnostics, io) => diagnosticsAsText(diagnostics, painter(io.colour.stdout)),
  json: (diagnostics) => diagnosticsAsJson(diagnostics),
  sarif: (diagnostics) => diagnosticsAsSarif(diagnostics, manifest.version),
  github: (diagnostics) => diagnosticsAsGithub(diagnostics),
} satisfies Record<string, (diagnostics: readonly Diagnostic[], io: Io) => string>;

interface Flags extends AuditFlags {
  readonly output: keyof typeof FORMATS;
}

export const check: Command<Flags> = {
  name: 'check',
  summary: 'Report what would fail, hang or be dropped in a sync',
  arguments: [PATH_ARGUMENT],
  flags: [
    { syntax: '--as-written', description: 'audit the annotations that are there, and repair nothing' },
    STRICT_FLAG,
    ARGOCD_CM_FLAG,
    {
      syntax: '--output <format>',
      description: 'github is annotations for GitHub Actions',
      choices: Object.keys(FORMATS),
      default: 'text',
    },
    ...APP_FLAGS,
  ],
  examples: ['wavesmith check examples/camel-k', 'wavesmith check examples/awx --output sarif'],
  async run([path], flags, io) {
    const diagnostics = await diagnosticsOf(path, flags, io);
    io.stdout(FORMATS[flags.output](diagnostics, io));
    return hasErrors(diagnostics) ? 1 : 0;
  },
};

/** An app that cannot be read is a finding like any other, so that CI gets it in the format that it asked for. */
async function diagnosticsOf(path: string | undefined, flags: Flags, io: Io): Promise<readonly Diagnostic[]> {
  try {
    return (await audit(path, flags, io)).diagnostics;
  } catch (error) {
    if (error instanceof InputError) return error.diagnostics;
    throw error;
  }
}
