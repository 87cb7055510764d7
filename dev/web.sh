#!/usr/bin/env bash
# Builds the engine for a browser and wraps it in the pages that `hotbrick export --as page` fills. With `test`,
# it checks those pages instead, in Chromium or in the browsers that are named after it.
set -euo pipefail
cd "$(dirname "$0")/.."

TARGET=wasm32-unknown-emscripten
toolchain=$PWD/target/web/toolchain

build_engine() (
  if [ -d "$toolchain" ]; then
    export PATH=$toolchain/bin:$PATH CONDA_PREFIX=$toolchain
  else
    export RUSTUP_TOOLCHAIN=1.93.1
  fi
  export CFLAGS_wasm32_unknown_emscripten=-fwasm-exceptions
  export CARGO_TARGET_WASM32_UNKNOWN_EMSCRIPTEN_RUSTFLAGS=-Ctarget-feature=+simd128
  local options=(--locked --profile web --no-default-features --target "$TARGET" --target-dir target/web/build)
  # bincode-next, under fortress-rollback, is also built as a dynamic library, which has no `main`.
  EMCC_CFLAGS=--no-entry cargo build "${options[@]}" --lib
  # -O1 leaves out wasm-opt, of which conda-forge's Emscripten has too old a version. Rust has optimised already.
  local flags=(
    -O1
    -sSUPPORT_LONGJMP=wasm -sALLOW_MEMORY_GROWTH=1 -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB
    -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM=1 -sDYNAMIC_EXECUTION=0
    "-sEXPORTED_FUNCTIONS=_main,_hotbrick_call,_free"
    "-sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,callMain,UTF8ToString,stringToNewUTF8"
    "--js-library=$PWD/web/imports.js"
  )
  cargo rustc "${options[@]}" --bin hotbrick -- "${flags[@]/#/-Clink-arg=}"
  cargo run --locked --quiet -p hotbrick-glsl --config 'profile.dev.package."*".opt-level=0' --target-dir target/web/build \
    -- src/render/quads.wgsl src/render/filters.wgsl target/web/shaders
)

# Where the `directories` crate has it, as docs/playing.md says.
data_folder() {
  case $(uname) in
    Darwin) echo "$HOME/Library/Application Support/hotbrick" ;;
    Linux) echo "${XDG_DATA_HOME:-$HOME/.local/share}/hotbrick" ;;
    *) echo "$APPDATA/hotbrick/data" ;;
  esac
}

# The toolchain has a Node.js, for a machine without one.
PATH=$PATH:$toolchain/bin
if [ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]; then
  echo "Installing the page's packages into web/node_modules"
  npm --prefix web ci --silent
fi

if [ "${1:-build}" = test ]; then
  shift
  npm --prefix web run --silent lint
  failed=()
  for browser in "${@:-chromium}"; do
    BROWSER=$browser npm --prefix web test || failed+=("$browser")
  done
  [ ${#failed[@]} = 0 ] || { echo "Tests failed in: ${failed[*]}" >&2; exit 1; }
else
  build_engine
  npm --prefix web run --silent build
  mkdir -p "$(data_folder)/players"
  cp target/web/players/*.html "$(data_folder)/players"
  echo "The players are in target/web/players and in $(data_folder)/players"
fi
