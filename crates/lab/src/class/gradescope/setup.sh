#!/usr/bin/env bash
# Gradescope runs this once, to build its container. It installs what the three languages need.
set -euo pipefail

missing=()
command -v python3 >/dev/null || missing+=(python3)
command -v javac >/dev/null || missing+=(openjdk-17-jdk-headless)
if ((${#missing[@]})); then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y "${missing[@]}"
fi

# Ubuntu's own Node is too old.
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
  curl -fsSL https://nodejs.org/dist/v22.11.0/node-v22.11.0-linux-x64.tar.gz |
    tar -xz -C /usr/local --strip-components=1
fi
