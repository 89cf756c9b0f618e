#!/usr/bin/env bash
# Packs the last commit as the .tar.gz to hand over. Only committed files go in, so no secret or database does.
set -euo pipefail
cd "$(dirname "$0")/.."

name=lifeboard-$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
git diff --quiet HEAD || echo "Changes that are not committed are left out." >&2
git archive --prefix="$name/" --output="$name.tar.gz" HEAD
echo "$PWD/$name.tar.gz"
