# Builds a wheel and a plain program for each system. A version's tag also puts them in a draft release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-24.04 }
          - { name: linux-aarch64, runner: ubuntu-24.04-arm }
          - { name: macos-x86_64, runner: macos-15-intel }
          - { name: macos-arm64, runner: macos-15 }
          - { name: windows-x86_64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      SYSTEM: ${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # On Linux the build is in a container, which installs its own.
      - name: Install Rust
        if: runner.os != 'Linux'
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Build and test the wheel
        run: python -m pip install cibuildwheel==4.4.0 && python -m cibuildwheel --output-dir dist
      - name: Take the program out of the wheel
        run: python .ci/plain_program.py "$SYSTEM" dist/*.whl
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: ls undertext-"${GITHUB_REF_NAME#v}"-cp310-*.whl
      - name: Make the draft
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum undertext-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "" undertext-* SHA256SUMS
