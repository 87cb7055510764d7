#!/usr/bin/env bash
# Type-checks the whole program for Windows and macOS. Nothing is linked or run.
set -euo pipefail
cd "$(dirname "$0")/.."

RUST_VERSION=1.93.1
targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
toolchain=$PWD/target/portable-rust

has_targets() {
  local target
  for target in "${targets[@]}"; do
    [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || return 1
  done
}

PATH=$toolchain/bin:$PATH
if ! has_targets; then
  if conda=$(command -v micromamba || command -v mamba || command -v conda); then
    echo "Installing Rust $RUST_VERSION for ${targets[*]} into target/portable-rust"
    "$conda" create -qy -p "$toolchain" --override-channels -c conda-forge "rust=$RUST_VERSION" "${targets[@]/#/rust-std-}"
    hash -r
  else
    echo "Installing Rust's libraries for ${targets[*]}"
    rustup target add "${targets[@]}"
  fi
fi

ring=ring_core_$(cargo pkgid ring | sed 's/.*@//; s/\./_/g')_
for target in "${targets[@]}"; do
  # Naming the libraries of Lua and ring spares their C builds, which would need that system's compiler.
  cargo check --locked --target "$target" --config "target.$target.hotbrick_lua.rustc-link-lib=[\"lua\"]" \
    --config "target.$target.$ring.rustc-link-lib=[\"ring\"]"
done
