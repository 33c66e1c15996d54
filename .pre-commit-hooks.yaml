# Both take the app's folder as an argument, as in `args: [apps/shop]`. See docs/install.md.
- id: wavesmith-annotate
  name: wavesmith annotate
  description: Write the sync waves and sync options into an app's manifests
  entry: wavesmith annotate --write
  language: node
  files: (?i)\.(ya?ml|json)$
  pass_filenames: false

- id: wavesmith-check
  name: wavesmith check
  description: Find what would make an app's sync fail or hang
  entry: wavesmith check
  language: node
  files: (?i)\.(ya?ml|json|lua|tpl)$
  pass_filenames: false
