#!/usr/bin/env bash
# Runs lua-language-server over each pack by itself, as an editor would see it, and over the engine's own Lua.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PATH:$PWD/target/luals/bin
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

check() {
  echo "Type-checking $1"
  if ! lua-language-server --check="$2" --checklevel=Warning --logpath="$work/log" >"$work/report" ||
    ! grep -q 'no problems found' "$work/report"; then
    cat "$work/report"
    exit 1
  fi
}

for scripts in scripts templates/*/scripts examples/*/scripts examples/mods/*/scripts; do
  pack=$(dirname "$scripts")
  rm -rf "$work/pack"
  mkdir -p "$work/pack/scripts"
  # The stock libraries lie under every pack.
  cp -r scripts/lib "$work/pack/scripts"
  cp -r types templates/luarc.json "$scripts" "$work/pack"
  mv "$work/pack/luarc.json" "$work/pack/.luarc.json"
  [ ! -d "$pack/levels" ] || cp -r "$pack/levels" "$work/pack"
  check "$pack" "$work/pack"
done

for folder in src/sandbox/lua benches/scenes benches/plain benches/love_bodies benches/love_sprites benches/love_storm; do
  rm -rf "$work/loose"
  cp -r "$folder" "$work/loose"
  cp -r types "$work/loose"
  check "$folder" "$work/loose"
done
