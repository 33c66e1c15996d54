# For .github/workflows/ of a GitOps repository. Set the folders under `app`, and the address of your wavesmith.
name: wavesmith

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write # for the SARIF upload only

env:
  WAVESMITH: git+https://git.example.com/platform/wavesmith.git#main

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        app: [apps/shop]
    env:
      APP: ${{ matrix.app }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install wavesmith
        run: npm install --global --install-links "$WAVESMITH"

      - name: Show each finding on its line of the pull request
        run: wavesmith check "$APP" --output github

      # Drop this step if the sidecar renders the app.
      - name: Check that the annotations in Git are current
        run: wavesmith annotate "$APP" --check

      # Drop these two if you do not use code scanning.
      - name: Write the findings as SARIF
        if: ${{ !cancelled() }}
        run: wavesmith check "$APP" --output sarif > wavesmith.sarif
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() }}
        with:
          sarif_file: wavesmith.sarif
          category: ${{ matrix.app }}
