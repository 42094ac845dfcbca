# shellcheck shell=bash
# shellcheck disable=SC2154 # The folder and the hash are those of scripts/build.sh.
# Sourced by scripts/test: runs the Rust tests.

engine_passed="$build_folder/engine-passed"

# All that the engine's tests could read. They are seeded, so the same inputs give the same result.
engine_inputs() {
  copying_git ls-tree "$built_hash" | grep -Ev $'\t''(app|end2end|public|src|style|tests)$'
  rustc -vV
  echo "${CARDCADDY_CORPUS:-} ${RUSTFLAGS:-}"
}

# The only ignored tests are those that need the corpus.
cargo_test() {
  build_cargo test --locked --workspace "$@" -- ${CARDCADDY_CORPUS:+--include-ignored}
}

run_rust_tests() {
  local inputs file targets=()
  inputs=$(engine_inputs)
  if [ "$inputs" != "$(cat "$engine_passed" 2>/dev/null)" ]; then
    cargo_test
    echo "$inputs" >"$engine_passed"
    return
  fi
  echo "The tests in crates/*/tests passed on these same inputs. To run them again, delete $engine_passed."
  for file in {.,app/*}/tests/{*.rs,*/main.rs}; do
    [ ! -e "$file" ] || targets+=(--test "$(basename "${file%/main.rs}" .rs)")
  done
  # Choosing packages instead would change the features that they share, and rebuild them.
  cargo_test --lib --bins "${targets[@]}"
  cargo_test --doc
}
