# shellcheck shell=bash
# Sourced by the other scripts: builds the checkout in one fixed folder in the cache.
#
# Cargo tells what has changed by the dates of files, so a fresh clone would rebuild everything, and an older
# checkout that shared the builds would rebuild nothing. The fixed folder is kept equal to the checkout by
# content, so a file there gets a new date exactly when it differs from what was last built.

# shellcheck source=scripts/toolchain.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchain.sh"

checkout=$PWD
build_folder="$cache/build"
have git || fail "The scripts need Git."
mkdir -p "$build_folder"
[ -d "$build_folder/git" ] || git init --quiet --bare "$build_folder/git"
exec 9>"$build_folder/lock"

# Git, on a store of its own. It needs no repository in the checkout, and leaves any that is there alone.
copying_git() {
  git --git-dir "$build_folder/git" -c core.autocrlf=false -c core.safecrlf=false "$@"
}

# Prints a hash of a folder as it stands, without what Git would ignore.
hash_of() (
  index="$scratch/index-${1##*/}"
  cd "$1" && GIT_INDEX_FILE=$index copying_git --work-tree . add --all &&
    GIT_INDEX_FILE=$index copying_git write-tree
)

# `copy_in HASH NAME` makes that folder of the build folder equal to what was hashed.
copy_in() (
  mkdir -p "$build_folder/$2" && cd "$build_folder/$2" &&
    GIT_INDEX_FILE="$build_folder/git/index-$2" copying_git --work-tree . read-tree --reset -u "$1"
)

# Waits for any other script's build, and then takes in the checkout, uncommitted and new files included.
begin_build() {
  # macOS has no flock, so there two scripts must not build at once.
  if have flock && ! flock --nonblock 9; then
    echo "Waiting for another script's build" >&2
    flock 9
  fi
  built_hash=$(hash_of "$checkout") && copy_in "$built_hash" source
}

end_build() {
  if have flock; then flock --unlock 9; fi
}

# Cargo, between begin_build and end_build. `copy` names another folder than `source` to run it in.
build_cargo() (
  cd "$build_folder/${copy:-source}" || exit
  CARGO_TARGET_DIR="$build_folder/native" CARDCADDY_WASM_TARGET_DIR="$build_folder/wasm" cargo "$@"
)

# Prints a path to the program that was just built in `debug` or `release`, which no later build will change.
hold_program() {
  mkdir -p "$scratch/$1"
  ln -f "$build_folder/native/$1/cardcaddy" "$scratch/$1/cardcaddy" && echo "$scratch/$1/cardcaddy"
}

# `on_exit COMMAND` runs it when the script ends, the latest first.
exit_commands=()
on_exit() {
  exit_commands=("$1" "${exit_commands[@]+"${exit_commands[@]}"}")
}
run_exit_commands() {
  local each
  for each in "${exit_commands[@]}"; do "$each" || true; done
}
trap run_exit_commands EXIT

scratch=$(mktemp -d "$build_folder/scratch-XXXXXX")
remove_scratch() {
  rm -rf "$scratch"
}
on_exit remove_scratch
