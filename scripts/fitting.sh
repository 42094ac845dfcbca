# shellcheck shell=bash
# Sourced by the scripts that fit: `solve STAGE` runs the Rust half, and `train NAME` the Python half.

# shellcheck source=scripts/toolchain.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchain.sh"

work=fitting/work
mkdir -p "$work"

python="$cache/fitting/bin"
[ -x "$python/pip" ] || python3 -m venv "$cache/fitting"
"$python/pip" install --quiet --requirement fitting/train/requirements.txt

# Each stage is built again with what the stages before it fitted.
solve() {
  RUSTFLAGS="-C target-cpu=native" CARGO_TARGET_DIR="$cache/fitting/target" cargo run --quiet --locked --release --package fitting -- "$@"
}

train() {
  PYTHONDONTWRITEBYTECODE=1 "$python/python" "fitting/train/$1.py" "${@:2}"
}
