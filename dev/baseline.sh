#!/usr/bin/env bash
# Builds an earlier commit as target/baseline/hotbrick, which `make bench` compares with.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=target/baseline/$(git rev-parse --verify "${1:?give a commit}^{commit}")
if [ ! -d "$folder" ]; then
  mkdir -p "$folder"
  git archive "$1" | tar -x -C "$folder"
fi
# It has its own target folder, since Cargo would take one build's workspace crates for the other's.
cargo build --release --locked --manifest-path "$folder/Cargo.toml" --target-dir "$folder/target"
cp "$folder/target/release/hotbrick" target/baseline/hotbrick
