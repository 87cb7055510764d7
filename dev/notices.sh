#!/usr/bin/env bash
# `write` generates THIRD-PARTY.txt from the lock files. `check` fails if that file is out of date, or if a dependency
# has no licence that dev/notices/allowed.txt lists. Where a crate offers several, the earliest in that list is taken.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PWD/target/tools/bin:$PWD/target/cargo-about/bin:$PATH:$PWD/target/web/toolchain/bin
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

TARGETS='"x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin",
  "x86_64-apple-darwin", "wasm32-unknown-emscripten"'
allowed=$(sed 's/.*/"&",/' dev/notices/allowed.txt)
stamp="These notices are for the lock files with the checksum $(cat Cargo.lock web/package-lock.json | sha256sum | cut -c1-16)."

npm_licenses() {
  [ -d web/node_modules ] || npm --prefix web ci --silent
  npx --yes license-checker-rseidelsohn@4.4.2 --start web --production --excludePrivatePackages \
    --onlyAllow "$(paste -sd';' dev/notices/allowed.txt)" "$@"
}

section() {
  printf '== %s ==\n\n' "$1"
  cat
  echo
}

crate_folder() {
  cargo metadata --locked --format-version 1 | grep -oE "\"[^\"]*/$1-[0-9][^/\"]*/Cargo.toml" | sed 's/^"//; s/Cargo.toml$//'
}

generate() {
  local emscripten=(target/web/toolchain/lib/emscripten-*)
  section "Other software in Hotbrick" <<END
Each form of Hotbrick holds some of the software below. The source of each Rust crate, including those under the
Mozilla Public License, is unchanged, and is published under its name and version in Rust's public package registry.
The Rust standard library is copyright The Rust Project Developers, and is used under the MIT licence.
$stamp
END
  sed -n '/^\* Copyright (C) 1994/,/OTHER DEALINGS/s/^\* \?//p' "$(crate_folder lua-src)"lua-5.4*/lua.h | section Lua
  section "The DejaVu fonts" <"$(echo "$(crate_folder dejavu)"assets/*/LICENSE)"
  cat >"$work/about.toml" <<END
accepted = [$allowed]
targets = [$TARGETS]
ignore-build-dependencies = true
ignore-dev-dependencies = true
END
  cargo about generate --frozen --fail --config "$work/about.toml" dev/notices/crates.hbs
  npm_licenses --plainVertical | section "JavaScript packages, in pages"
  section "Emscripten, in pages" <"${emscripten[0]}/LICENSE"
  section "musl, in pages" <"${emscripten[0]}/system/lib/libc/musl/COPYRIGHT"
  # These are the entries for the parts of its runtime that a program links.
  awk -v RS= '/^Files: (\*|mingw-w64-crt\/(gdtoa|math|stdio))/ { print $0 "\n" }' /usr/share/doc/mingw-w64-common/copyright |
    sed 's/^ \.$//' | section "The MinGW-w64 runtime, on Windows"
}

case ${1:?give write or check} in
  write)
    cargo fetch --locked
    generate | tr -d '\r\f' | sed 's/[[:space:]]*$//' | cat -s >"$work/notices"
    mv "$work/notices" THIRD-PARTY.txt
    ;;
  check)
    printf '[graph]\ntargets = [%s]\n[licenses]\nallow = [%s]\nunused-allowed-license = "allow"\n' "$TARGETS" "$allowed" \
      >"$work/deny.toml"
    cargo-deny --locked check --config "$work/deny.toml" licenses
    npm_licenses --summary
    grep -qxF "$stamp" THIRD-PARTY.txt || { echo "THIRD-PARTY.txt is out of date; run \`make notices\`" >&2; exit 1; }
    ;;
esac
