name: Bundle

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries, which the bundle takes along
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool $(tail -n +2 data/system-libraries.tsv | cut -f 3)
      - run: python -m pip install ".[bundle]"
      - run: python packaging/build_bundle.py
      - name: Try the commands and the window
        if: runner.os == 'Linux'
        run: xvfb-run -a -s "-screen 0 1366x768x24" python packaging/smoke_bundle.py dist/dclex --window
      - name: Try the commands
        if: runner.os != 'Linux'
        run: python packaging/smoke_bundle.py dist/dclex
      - uses: actions/upload-artifact@v4
        with:
          name: dclex-${{ runner.os }}
          path: dist/dclex-*
          if-no-files-found: error
