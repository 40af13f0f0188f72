name: Release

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
  installer:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none

      # The work folder's path is short for the sake of Windows' limit on paths.
      - name: Build
        run: python installer/build.py --work "$RUNNER_TEMP/w"

      - name: Try it offline, on a Debian with no Python, X or OpenGL
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y debian-archive-keyring debootstrap xvfb
          sudo debootstrap --variant=minbase bookworm "$RUNNER_TEMP/bare"
          # Ubuntu keeps user namespaces, which the sandbox needs, from ordinary programs.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --server-args="-screen 0 1440x900x24" \
            python installer/check.py dist/body2vec-* --work "$RUNNER_TEMP/w" --system "$RUNNER_TEMP/bare"
      - name: Try it on Windows, whose runners have no OpenGL driver
        if: runner.os == 'Windows'
        run: python installer/check.py dist/body2vec-* --work "$RUNNER_TEMP/w" --may-lack-opengl
      - name: Try it on macOS
        if: runner.os == 'macOS'
        run: python installer/check.py dist/body2vec-* --work "$RUNNER_TEMP/w"

      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: self-test-${{ runner.os }}
          path: ${{ runner.temp }}/w/self-test
      - uses: actions/upload-artifact@v7
        with:
          name: installer-${{ runner.os }}
          path: dist/body2vec-*
          compression-level: 0
          if-no-files-found: error

  draft:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installer-*
          merge-multiple: true
      - run: |
          sha256sum body2vec-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes body2vec-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
