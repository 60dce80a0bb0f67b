name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, so that the Linux build needs the oldest glibc.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Test, build and play on Xvfb
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python scripts/check.py
      - name: Build
        if: runner.os != 'Linux'
        run: python scripts/build.py
      - uses: actions/upload-artifact@v4
        with:
          name: blackjack-${{ runner.os }}
          # An artifact drops modes and links, so the app goes only in its archive.
          path: |
            dist/*
            !dist/Blackjack.app
