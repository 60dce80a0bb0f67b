name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.15"]
    runs-on: ubuntu-latest
    # A build needs a glibc as new as the one that made it, and Debian 12's is older than the runner's.
    container: python:${{ matrix.python }}-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - name: Test, build and play on Xvfb
        run: bash .ci/run
      # An artifact drops modes and links, so each program goes only in an archive.
      - name: Pack the one file
        run: tar -czf dist/blackjack-linux-one-file.tar.gz -C dist blackjack LICENCES.txt
      - uses: actions/upload-artifact@v6
        with:
          name: blackjack-linux-python-${{ matrix.python }}
          path: dist/*.tar.gz

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Test
        run: python scripts/check.py
      - name: Build
        run: python scripts/build.py
      - uses: actions/upload-artifact@v6
        with:
          name: blackjack-${{ matrix.os }}-python-${{ matrix.python }}
          path: |
            dist/*
            !dist/Blackjack.app
