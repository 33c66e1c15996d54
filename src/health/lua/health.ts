export const HEALTH_STATUSES = ['Healthy', 'Progressing', 'Degraded', 'Suspended', 'Missing', 'Unknown'] as const;

export interface Health {
  /** Empty where the script returned nothing that Argo CD can use. A wave waits on that for ever. */
  readonly status: (typeof HEALTH_STATUSES)[number] | '';
  readonly message: string;
}

export interface ScriptError {
  readonly message: string;
  readonly line: number;
  readonly hints: readonly string[];
  readonly cause: 'syntax' | 'runtime' | 'closed-library' | 'limit';
}

/** What Argo CD makes of an object. After an error the status is Unknown, and the message is the error's. */
export interface Evaluation extends Health {
  readonly error?: ScriptError;
  /** Set where the script ran to its end and gave no valid status: what it returned instead. */
  readonly flaw?: { readonly message: string; readonly line: number };
  /** What the script wrote with `print`. */
  readonly printed: string;
  /** The lines that ran. */
  readonly covered: ReadonlySet<number>;
}
