#!/usr/bin/env bash
# Builds Hotbrick for people who have no compiler. Each argument is a step:
#   linux, windows, macos  builds that system's runtime into target/dist/runtimes. Only a Mac can build the last.
#   archives               makes an archive for each runtime that is there, with the others and the page players in it.
set -euo pipefail
cd "$(dirname "$0")/.."

NEWEST_GLIBC=2.28
# Every Windows 10 has these libraries.
WINDOWS_LIBRARIES='^(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|combase|comctl32|crypt32|dwmapi|gdi32|imm32|iphlpapi'
WINDOWS_LIBRARIES+='|kernel32|mmdevapi|msvcrt|ntdll|ole32|oleaut32|opengl32|setupapi|shell32|user32|userenv|uxtheme|ws2_32)\.dll$'
dist=$PWD/target/dist
toolchain=$dist/toolchain
built=$dist/build

# Its arguments are a target, and more of cargo's.
build() {
  # The program's messages must not name the folders of the machine that built it.
  RUSTFLAGS="${RUSTFLAGS:-} --remap-path-prefix=$HOME=home --remap-path-prefix=$toolchain=toolchain" \
    cargo rustc --release --locked --bin hotbrick --target-dir "$built" --target "$@"
}

keep() {
  mkdir -p "$dist/runtimes/$1"
  cp "$2" "$dist/runtimes/$1"
}

refuse() {
  echo "$1" >&2
  exit 1
}

linux() (
  local target=x86_64-unknown-linux-gnu prefix=$toolchain/bin/x86_64-conda-linux-gnu program needed
  export PATH=$toolchain/bin:$PATH CC_x86_64_unknown_linux_gnu=$prefix-gcc AR_x86_64_unknown_linux_gnu=$prefix-ar
  export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=$prefix-gcc PKG_CONFIG_LIBDIR=$toolchain/lib/pkgconfig
  # The toolchain's libudev needs a newer glibc, which does not matter, since a player has their own.
  build $target -- -Clink-arg=-Wl,--allow-shlib-undefined
  program=$built/hotbrick
  cp "$built/$target/release/hotbrick" "$program"
  # conda-forge's compiler points a program at the toolchain's libraries, but it must use the player's.
  patchelf --remove-rpath "$program"
  needed=$("$prefix-objdump" -p "$program" | grep -oE 'GLIBC_[0-9.]+' | cut -d_ -f2 | sort -V | tail -1)
  [ "$(printf '%s\n' "$needed" $NEWEST_GLIBC | sort -V | tail -1)" = $NEWEST_GLIBC ] || refuse "It needs glibc $needed."
  keep linux "$program"
)

windows() (
  local target=x86_64-pc-windows-gnu program strangers
  # conda-forge has no standard library for this target, so it is built from source, which needs RUSTC_BOOTSTRAP.
  # Build scripts run again when that changes, so this build has a folder to itself.
  local built=$dist/build-windows
  export PATH=$toolchain/bin:$PATH RUSTC_BOOTSTRAP=1
  build $target -Zbuild-std=std,panic_unwind
  program=$built/$target/release/hotbrick.exe
  strangers=$(x86_64-w64-mingw32-objdump -p "$program" | sed -n 's/.*DLL Name: //p' | grep -viE "$WINDOWS_LIBRARIES" || true)
  [ -z "$strangers" ] || refuse "It needs libraries that Windows may lack: $strangers"
  keep windows "$program"
)

macos() (
  export MACOSX_DEPLOYMENT_TARGET=11.0
  build aarch64-apple-darwin
  build x86_64-apple-darwin
  lipo -create "$built"/{aarch64,x86_64}-apple-darwin/release/hotbrick -output "$built/hotbrick"
  codesign --force --sign - "$built/hotbrick"
  keep macos "$built/hotbrick"
)

archives() (
  local version system name
  version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -1)
  rm -rf "$dist/staged" "$dist/archives"
  mkdir -p "$dist/staged" "$dist/archives"
  for system in "$dist"/runtimes/*; do
    system=$(basename "$system")
    name=hotbrick-$version-$system
    mkdir -p "$dist/staged/$name/players"
    cp -R README.md CHANGELOG.md LICENSE THIRD-PARTY.txt docs "$dist/runtimes" "$dist/staged/$name"
    cp target/web/players/*.html "$dist/staged/$name/players"
    (
      cd "$dist/staged"
      # A workflow's artifacts lose their permissions.
      chmod 755 "$name"/runtimes/*/hotbrick*
      mv "$name/runtimes/$system"/* "$name"
      rmdir "$name/runtimes/$system"
      if [ "$system" = linux ]; then tar -czf "../archives/$name.tar.gz" "$name"; else zip -qrX "../archives/$name.zip" "$name"; fi
    )
  done
  cd "$dist/archives"
  shasum -a 256 hotbrick-* >SHA256SUMS
  echo "The archives are in target/dist/archives:"
  cat SHA256SUMS
)

for step in "$@"; do
  case $step in
    linux | windows | macos | archives) $step ;;
    *) refuse "There is no step $step." ;;
  esac
done
