#!/usr/bin/env bash
# Installs what `make run`, `make test` or `make bench` needs and this machine lacks, and says so first.
set -euo pipefail
cd "$(dirname "$0")/.."

LUALS_VERSION=3.17.1
purpose=${1:?give run, test or bench}
packages=(build-essential pkg-config libasound2-dev libudev-dev libvulkan1 mesa-vulkan-drivers
  libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)
[ "$purpose" = run ] || packages+=(xvfb xauth)
[ "$purpose" != test ] || packages+=(xdotool x11-xkb-utils lua-check fonts-nanum fonts-noto-color-emoji)

has() { command -v "$1" >/dev/null; }

install_packages() {
  local missing=() package as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing the missing system packages: ${missing[*]}"
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -q
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}"
}

# Debian has no package of it.
install_language_server() {
  local conda system
  echo "Installing lua-language-server into target/luals"
  for conda in micromamba mamba conda; do
    if has $conda; then
      $conda create -qy -p "$PWD/target/luals" --override-channels -c conda-forge lua-language-server
      return
    fi
  done
  if has apt-get; then install_packages curl ca-certificates; fi
  system=$(uname -sm | tr 'A-Z ' 'a-z-' | sed 's/x86_64/x64/; s/aarch64/arm64/')
  mkdir -p target/luals
  curl -fsSL "https://github.com/LuaLS/lua-language-server/releases/download/$LUALS_VERSION/lua-language-server-$LUALS_VERSION-$system.tar.gz" |
    tar -xz -C target/luals || {
    echo "Cannot download it. Put lua-language-server on the PATH, or install micromamba, and try again." >&2
    exit 1
  }
}

has cargo || { echo "Hotbrick needs Rust 1.91 or later; rustup installs it." >&2; exit 1; }

if has apt-get && has dpkg-query; then
  install_packages "${packages[@]}"
elif [ "$(uname)" = Linux ]; then
  echo "This needs your system's equivalents of these Debian packages: ${packages[*]}"
elif [ "$purpose" = test ]; then
  echo "This needs a C compiler, luacheck and fonts with Hangul and with colour emoji."
fi

if [ "$purpose" = test ]; then
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    echo "Installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
  has lua-language-server || [ -x target/luals/bin/lua-language-server ] || install_language_server
fi
