name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  downloads:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup default 1.95.0
      - run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64
      - run: cargo xtask dist
      - name: Check that the tag is the version that was built
        run: test -f "target/dist/baldosa-${GITHUB_REF_NAME#v}-site.zip"
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes target/dist/*
        env:
          GH_TOKEN: ${{ github.token }}
