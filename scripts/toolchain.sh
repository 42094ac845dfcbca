# shellcheck shell=bash
# Sourced by the other scripts: puts a Rust that can build for the browser on PATH, and moves to the
# project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

cache="${XDG_CACHE_HOME:-$HOME/.cache}/cardcaddy"
wasm_target=wasm32-unknown-unknown
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# conda-forge has this version of both the compiler and the target.
conda_rust=1.96.0

fail() {
  echo "error: $*" >&2
  exit 1
}

have() {
  command -v "$1" >/dev/null
}

rust_is_recent() {
  have cargo && have rustc &&
    [ "$(printf '%s\n' "$oldest_rust" "$(rustc --version | cut -d' ' -f2)" | sort -V | head -n 1)" = "$oldest_rust" ]
}

rust_is_ready() {
  rust_is_recent && [ -d "$(rustc --print target-libdir --target "$wasm_target")" ]
}

if ! rust_is_ready; then
  if [ -d "$cache/toolchain/lib/rustlib/$wasm_target" ]; then
    PATH="$cache/toolchain/bin:$PATH"
  elif have micromamba; then
    echo "Fetching Rust $conda_rust with its WebAssembly target into $cache/toolchain" >&2
    rm -rf "$cache/toolchain"
    micromamba create --yes --quiet --prefix "$cache/toolchain" --channel conda-forge \
      "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust" >&2
    PATH="$cache/toolchain/bin:$PATH"
  elif have rustup && rust_is_recent; then
    rustup target add "$wasm_target"
  fi
  rust_is_ready || fail "Cardcaddy needs Rust $oldest_rust or newer with the $wasm_target target." \
    "Install it from https://rustup.rs, or run 'rustup update', and try again."
fi
