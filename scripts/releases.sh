# shellcheck shell=bash
# shellcheck disable=SC2154 # The folders and the hash are those of scripts/build.sh.
# Sourced by scripts/test: checks that what was written against a release still compiles.

# One commit for each release.
releases=(c7a879f)

# Puts a release's own tests, examples and benchmarks in place of today's, and has Cargo check them.
compile_tests_of() {
  local mixed="$scratch/$1" folders
  if ! git cat-file -e "$1^{commit}" 2>/dev/null; then
    [ -z "${CI:-}" ] || fail "The release $1 is not in this clone's history."
    echo "The release $1 is not in this clone's history, so its tests were not compiled."
    return
  fi
  mkdir "$mixed"
  copying_git archive "$built_hash" | tar -x -C "$mixed"
  folders=$(git ls-tree -r -d --name-only "$1" | grep -E '^((app|crates)/[^/]+/)?(tests|examples|benches)$')
  # shellcheck disable=SC2086 # A list of paths without spaces.
  (cd "$mixed" && rm -rf $folders) && git archive "$1" $folders | tar -x -C "$mixed"
  copy_in "$(hash_of "$mixed")" "$1"
  # Cargo keeps a wrapper's builds apart, so these are never taken for those of today's sources.
  copy=$1 RUSTC_WORKSPACE_WRAPPER="$(wrapper_named "$1")" CARDCADDY_CHECK_ONLY=1 \
    build_cargo check --locked --workspace --all-targets
}

wrapper_named() {
  local wrapper="$build_folder/rustc-for-$1"
  # shellcheck disable=SC2016 # It is the wrapper that expands this.
  [ -x "$wrapper" ] || { printf '#!/bin/sh\nexec "$@"\n' >"$wrapper" && chmod +x "$wrapper"; }
  echo "$wrapper"
}

compile_released_tests() {
  local release
  for release in "${releases[@]}"; do compile_tests_of "$release"; done
}
