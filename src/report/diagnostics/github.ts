import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { harmless } from '../terminal.ts';
import { plainText, worstFirst } from './text.ts';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' };

/** Workflow commands, which GitHub Actions shows on the lines of a pull request. */
export function diagnosticsAsGithub(diagnostics: readonly Diagnostic[]): string {
  return worstFirst(diagnostics).map(workflowCommand).join('');
}

function workflowCommand(diagnostic: Diagnostic): string {
  const { file, line, column, length = 1 } = diagnostic.where?.() ?? {};
  const properties = { file, line, col: column, endColumn: column && column + length - 1, title: diagnostic.code };
  const written = Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escapeProperty(String(value))}`);
  return `::${COMMANDS[diagnostic.severity]} ${written.join(',')}::${escapeData(plainText(diagnostic))}\n`;
}

function escapeData(text: string): string {
  return text.replaceAll('%', '%25').split('\n').map(harmless).join('%0A');
}

function escapeProperty(text: string): string {
  return escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
}
