# Builds the archives for Linux, Windows and macOS. For a tag, it attaches them to a draft of a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.93.1
      - run: bash dev/install.sh dist
      - run: bash dev/dist.sh macos
      - run: target/dist/runtimes/macos/hotbrick replay tests/recordings/format-2-rogue.hbr --verify
      - uses: actions/upload-artifact@v4
        with:
          name: macos-runtime
          path: target/dist/runtimes/macos/hotbrick

  archives:
    needs: macos
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Make room for the toolchains
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - uses: actions/download-artifact@v5
        with:
          name: macos-runtime
          path: target/dist/runtimes/macos
      - run: make lint-release
      - run: make dist
      - run: make test-windows
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: target/dist/archives
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file CHANGELOG.md target/dist/archives/*
        env:
          GH_TOKEN: ${{ github.token }}
