//! The pages, and the files that `build.rs` embedded, as the server takes them.

use std::path::PathBuf;
use std::{env, io};

use server::{Asset, Assets, Site};

use crate::{pages, stylesheet, ui};

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub static SITE: Site = Site {
    assets: Assets {
        version: VERSION,
        files: ASSETS,
        read_styles: if IS_SHIPPING { None } else { Some(read_styles) },
    },
    paths: &ui::PAGES,
    pages: pages::routes,
};

/// The quick build reads its styles from disk, so that an edit to them needs only a reload.
fn read_styles() -> io::Result<String> {
    let built_from = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("style");
    stylesheet::read(&env::var_os("CARDCADDY_STYLE_DIR").map_or_else(built_from, PathBuf::from))
}
