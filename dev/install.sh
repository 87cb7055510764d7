#!/usr/bin/env bash
# Installs what a target of the Makefile needs and this machine lacks, and says so first.
set -euo pipefail
cd "$(dirname "$0")/.."

LUALS_VERSION=3.17.1
WEB_RUST=1.93.1 EMSCRIPTEN=4.0.9 DIST_RUST=1.93.1 CARGO_ABOUT=0.9.3
MICROMAMBA=2.9.0-0 MICROMAMBA_SHA256=8761c382127e6363bd9e0a2451aa3ef90d071a79133f736e2f759a3bf13040dd
purpose=${1:?give run, test, bench, web, test-web, test-browsers, dist, test-windows, lint-release or notices}
PATH=$PATH:$PWD/target/micromamba/bin
packages=(build-essential pkg-config libasound2-dev libudev-dev libvulkan1 mesa-vulkan-drivers
  libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)
[ "$purpose" = run ] || packages+=(xvfb xauth)
[ "$purpose" != bench ] || packages+=(xdotool love lua5.4 luajit chromium)
[ "$purpose" != test ] || packages+=(xdotool x11-xkb-utils weston imagemagick locales ffmpeg lua-check clang-format cppcheck fonts-nanum fonts-noto-color-emoji)

[ "$purpose" != test-web ] || packages+=(chromium openssl fonts-nanum fonts-noto-color-emoji)
[ "$purpose" != test-browsers ] || packages+=(firefox-esr openssl webkit2gtk-driver xdotool imagemagick fonts-nanum fonts-noto-color-emoji)
[ "$purpose" != test-windows ] || packages+=(wine wine64 xdotool imagemagick osslsigncode icoutils libimage-exiftool-perl unzip fonts-nanum)
[ "$purpose" != web ] && [ "$purpose" != lint-release ] || packages=(build-essential)
[ "$purpose" != dist ] || packages=(build-essential gcc-mingw-w64-x86-64 zip perl)
[ "$purpose" != notices ] || packages=(build-essential mingw-w64-common)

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

# Its arguments are a folder under target/, and the packages to put there.
install_from_conda_forge() {
  local conda folder=$1 archive=target/micromamba/micromamba.tar.bz2
  shift
  echo "Installing $* from conda-forge into target/$folder"
  if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
    [ "$(uname -sm)" = "Linux x86_64" ] || { echo "This needs micromamba or conda." >&2; exit 1; }
    echo "Installing micromamba into target/micromamba"
    if has apt-get; then install_packages curl ca-certificates bzip2; fi
    mkdir -p target/micromamba
    curl -fsSL -o $archive "https://conda.anaconda.org/conda-forge/linux-64/micromamba-$MICROMAMBA.tar.bz2"
    echo "$MICROMAMBA_SHA256  $archive" | sha256sum --check --quiet
    tar -xjf $archive -C target/micromamba bin/micromamba
    conda=micromamba
  fi
  "$conda" create -qy -p "$PWD/target/$folder" --override-channels -c conda-forge "$@"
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

# Rust and Emscripten must be of versions that go together.
install_web_toolchain() {
  local conda
  for conda in micromamba mamba conda; do
    if has $conda; then
      echo "Installing Rust $WEB_RUST and Emscripten $EMSCRIPTEN into target/web/toolchain, about 4 GB"
      $conda create -qy -p "$PWD/target/web/toolchain" --override-channels -c conda-forge \
        rust=$WEB_RUST rust-std-wasm32-unknown-emscripten=$WEB_RUST emscripten=$EMSCRIPTEN
      return
    fi
  done
  if ! { has rustup && has emcc && has npm; }; then
    echo "This needs micromamba or conda, or else rustup, Node.js 20 and emsdk with Emscripten $EMSCRIPTEN." >&2
    exit 1
  fi
  echo "Installing Rust $WEB_RUST for browsers through rustup"
  rustup toolchain install $WEB_RUST --profile minimal --target wasm32-unknown-emscripten
}

has cargo || { echo "Hotbrick needs Rust 1.91 or later; rustup installs it." >&2; exit 1; }

if has apt-get && has dpkg-query; then
  install_packages "${packages[@]}"
elif [ "$(uname)" = Linux ]; then
  echo "This needs your system's equivalents of these Debian packages: ${packages[*]}"
elif [ "$purpose" = test ]; then
  echo "This needs a C compiler, luacheck and fonts with Hangul and with colour emoji."
fi

if [ "$purpose" = web ] && [ ! -x target/web/toolchain/bin/emcc ]; then
  install_web_toolchain
fi

if [ "$purpose" = test ]; then
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    echo "Installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
  has lua-language-server || [ -x target/luals/bin/lua-language-server ] || install_language_server
fi

if [ "$purpose" = dist ] && [ "$(uname)" = Darwin ]; then
  echo "Installing Rust's libraries for both kinds of Mac"
  rustup target add aarch64-apple-darwin x86_64-apple-darwin
elif [ "$purpose" = dist ] && [ ! -x target/dist/toolchain/bin/patchelf ]; then
  install_from_conda_forge dist/toolchain rust=$DIST_RUST rust-src=$DIST_RUST sysroot_linux-64=2.28 alsa-lib libudev pkg-config patchelf
fi

if [ "$purpose" = lint-release ] && [ ! -x target/tools/bin/actionlint ]; then
  install_from_conda_forge tools actionlint shellcheck cargo-deny=0.19 nodejs=20
fi

if [ "$purpose" = notices ] && [ ! -x target/cargo-about/bin/cargo-about ]; then
  echo "Installing cargo-about into target/cargo-about"
  cargo install --locked --features cli --root target/cargo-about cargo-about@$CARGO_ABOUT
fi
