//! Compiles this package again, for the browser, so that plain `cargo install` gives the whole app.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;
use crate::assets::{self, Asset};

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(out: &Path, is_shipping: bool) -> Result<Vec<Asset>> {
    println!("cargo::rerun-if-env-changed=CARDCADDY_WASM_TARGET_DIR");
    let profile = if is_shipping { "wasm-release" } else { "wasm-dev" };
    // The outer build holds the lock on its own target directory.
    let target_dir =
        env::var_os("CARDCADDY_WASM_TARGET_DIR").map_or_else(|| out.join("wasm"), PathBuf::from);

    let mut cargo = cargo_with_target()?;
    cargo.args([
        "rustc",
        "--lib",
        "--crate-type",
        "cdylib",
        "--target",
        TARGET,
        "--no-default-features",
        "--features",
        "hydrate",
    ]);
    cargo.args(["--profile", profile, "--target-dir"]).arg(&target_dir);
    // The splitter follows relocations to find what each lazy function needs.
    cargo.args(["--", "-Clink-arg=--emit-relocs"]);
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(belongs_to_outer_build) {
            cargo.env_remove(name);
        }
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", rustflags().join("\x1f"));
    if !cargo.status()?.success() {
        return Err("the browser app did not compile; the errors are above".into());
    }

    let whole = target_dir.join(TARGET).join(profile).join("cardcaddy.wasm");
    watch_sources(&whole.with_extension("d"))?;

    let bound = out.join("pkg");
    _ = std::fs::remove_dir_all(&bound);
    let main = out.join("cardcaddy.wasm");
    split(&whole, &main, &bound)?;
    Bindgen::new()
        .input_path(main)
        // The lazy parts link against these exports, by their mangled names.
        .keep_lld_exports(true)
        .demangle(false)
        .web(true)?
        .typescript(false)
        .remove_name_section(is_shipping)
        .remove_producers_section(true)
        .generate(&bound)?;
    assets::in_folder(&bound)
}

fn rustflags() -> Vec<&'static str> {
    // Equity ranks hands in vectors. Every browser that has the popovers that the pages use has these too.
    let mut flags = vec!["-Ctarget-feature=+simd128"];
    // Pages hydrate only if both sides erase their views, or neither does.
    if env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some() {
        flags.push("--cfg=erase_components");
    }
    flags
}

/// Has Cargo run this again when a file that went into the browser app changes, and for no other: not for a
/// test, nor for the server. `rule` is the Makefile rule in which the inner Cargo lists them.
fn watch_sources(rule: &Path) -> Result<()> {
    let rule = std::fs::read_to_string(rule)?;
    let (_, sources) = rule.trim().split_once(": ").ok_or("the browser app has no sources")?;
    let mut watched: BTreeSet<PathBuf> = ["Cargo.lock".into()].into();
    // A space within a path is escaped.
    for source in sources.replace("\\ ", "\0").split(' ') {
        let source = PathBuf::from(source.replace('\0', " "));
        let manifests = source.ancestors().map(|folder| folder.join("Cargo.toml"));
        watched.extend(manifests.filter(|manifest| manifest.is_file()));
        watched.insert(source);
    }
    watched.iter().for_each(|path| println!("cargo::rerun-if-changed={}", path.display()));
    Ok(())
}

/// Moves each lazy page and job into a file of its own, so that the table does not download them.
fn split(whole: &Path, main: &Path, parts: &Path) -> Result<()> {
    let wasm = std::fs::read(whole)?;
    let mut options = wasm_split_cli_support::Options::new(&wasm);
    options.output_dir = parts;
    options.main_out_path = main;
    options.main_module = "./cardcaddy.js";
    options.link_name = "./parts.js";
    wasm_split_cli_support::transform(options)?;
    Ok(())
}

fn belongs_to_outer_build(name: &str) -> bool {
    let is_flag =
        ["RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"].contains(&name);
    is_flag || name.starts_with("CARGO_FEATURE_") || name.starts_with("CARGO_CFG_")
}

/// The cargo that is building us, or failing that the one that `scripts/run` has set up.
fn cargo_with_target() -> Result<Command> {
    if has_target(env::var("RUSTC")?.as_ref()) {
        return Ok(Command::new(env::var("CARGO")?));
    }
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    let programs = cache
        .map(|cache| cache.join("cardcaddy/toolchain/bin"))
        .filter(|bin| has_target(&bin.join("rustc")));
    let Some(programs) = programs else {
        return Err(format!(
            "Cardcaddy needs Rust's WebAssembly target. Install it with\n\n    rustup target add {TARGET}\n\n\
             or, without rustup, run scripts/run once: it fetches a toolchain that this build will then find."
        )
        .into());
    };
    let mut cargo = Command::new(programs.join("cargo"));
    cargo.env("RUSTC", programs.join("rustc"));
    Ok(cargo)
}

fn has_target(rustc: &Path) -> bool {
    let printed =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    printed.is_ok_and(|printed| Path::new(String::from_utf8_lossy(&printed.stdout).trim()).is_dir())
}
