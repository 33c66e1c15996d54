export type Environment = Readonly<Record<string, string | undefined>>;

/** What any program needs to start and to reach a server. The rest of our environment may hold secrets. */
const BASIC_VARIABLES = [
  'PATH',
  'HOME',
  'TMPDIR',
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'HTTP_PROXY',
  'HTTPS_PROXY',
  'NO_PROXY',
  'http_proxy',
  'https_proxy',
  'no_proxy',
  // Windows
  'SystemRoot',
  'USERPROFILE',
  'APPDATA',
  'TEMP',
];

export function environmentFor(own: Environment, inherited: readonly string[]): Environment {
  const names = [...BASIC_VARIABLES, ...inherited].filter((name) => own[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, own[name]]));
}
