//! Embeds the site in the server: the styles, `public/` and, with the `bundle` feature, the browser app.

#[cfg(feature = "ssr")]
#[path = "build/assets.rs"]
mod assets;
#[cfg(feature = "bundle")]
#[path = "build/browser_app.rs"]
mod browser_app;
#[cfg(feature = "ssr")]
#[path = "src/stylesheet.rs"]
mod stylesheet;

use std::process::ExitCode;

#[cfg(feature = "ssr")]
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "ssr")]
    if let Err(error) = embed_site() {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[cfg(feature = "ssr")]
fn embed_site() -> Result<()> {
    println!("cargo::rerun-if-changed=public");
    let out = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    let is_shipping = std::env::var("PROFILE")? == "release";
    // Generic code that is barely optimised repeats itself by the megabyte. Rust links with LLD on this target.
    if is_shipping && std::env::var("TARGET")? == "x86_64-unknown-linux-gnu" {
        println!("cargo::rustc-link-arg-bins=-Wl,--icf=all");
    }
    let mut site = assets::in_folder("public".as_ref())?;
    if is_shipping {
        println!("cargo::rerun-if-changed=style");
        let bytes = stylesheet::read("style".as_ref())?.into_bytes();
        site.push(assets::Asset { name: "cardcaddy.css".into(), bytes });
    }
    #[cfg(feature = "bundle")]
    if !is_lint() {
        site.extend(browser_app::build(&out, is_shipping)?);
    }
    Ok(std::fs::write(out.join("assets.rs"), assets::to_source(&site, &out, is_shipping)?)?)
}

/// A lint or a check makes no program, so it need not wait for the browser app.
#[cfg(feature = "bundle")]
fn is_lint() -> bool {
    ["CLIPPY_ARGS", "CARDCADDY_CHECK_ONLY"].into_iter().any(|name| {
        println!("cargo::rerun-if-env-changed={name}");
        std::env::var_os(name).is_some()
    })
}
