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

# Builds live in the cache, so that a fresh clone does not compile every dependency again.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$cache/target}"
export CARDCADDY_WASM_TARGET_DIR="${CARDCADDY_WASM_TARGET_DIR:-$cache/target-wasm}"

sources=(Cargo.lock Cargo.toml Leptos.toml benches build build.rs clippy.toml crates migrations public src style tests)

# Keeps a dated copy of what the cached builds were made from.
remember_sources() {
  rm -rf "$cache/sources"
  mkdir "$cache/sources"
  cp -pR "${sources[@]}" "$cache/sources"
  touch "$cache/sources"
}

# Gives each unchanged source its old date back, so that a fresh clone rebuilds only what differs. No
# source may therefore compile its checkout's path in.
redate_unchanged_sources() {
  [ -d "$cache/sources" ] || return 0
  local built_since path
  built_since=$(find "$CARGO_TARGET_DIR" "$CARDCADDY_WASM_TARGET_DIR" -name invoked.timestamp \
    -newer "$cache/sources" 2>/dev/null || true)
  [ -z "$built_since" ] || return 0
  find "${sources[@]}" | while read -r path; do
    if [ -d "$path" ] && [ -d "$cache/sources/$path" ]; then
      [ "$(ls -A "$path")" = "$(ls -A "$cache/sources/$path")" ] || continue
    else
      cmp -s "$path" "$cache/sources/$path" || continue
    fi
    touch -r "$cache/sources/$path" "$path"
  done
}

# Cargo goes by file times, and would take another checkout's newer build for this one's.
mkdir -p "$cache"
if [ "$(cat "$cache/last-checkout" 2>/dev/null)" != "$PWD" ]; then
  find "${sources[@]}" -exec touch {} +
  redate_unchanged_sources
  echo "$PWD" >"$cache/last-checkout"
fi
