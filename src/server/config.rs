use std::net::{SocketAddr, ToSocketAddrs};

use directories::ProjectDirs;
use leptos::config::{LeptosOptions, get_config_from_str};

use super::store::{self, StoreError};
use super::{ServerError, assets};

#[derive(Clone, Debug, clap::Args)]
pub struct Config {
    /// Where to listen; port 0 takes any free one [default: 127.0.0.1:3000]
    #[arg(long, env = "CARDCADDY_ADDR", value_name = "HOST:PORT", value_parser = parse_address)]
    addr: Option<SocketAddr>,
    /// An SQLite file, as sqlite://PATH [default: cardcaddy.db in your data directory]
    #[arg(long, env = "CARDCADDY_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let first =
        text.trim().to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    first.ok_or("write a host and a port from 0 to 65535, as in 127.0.0.1:3000")
}

impl Config {
    pub(super) fn site(&self) -> Result<LeptosOptions, ServerError> {
        let mut site = get_config_from_str(include_str!("../../Leptos.toml"))?;
        site.site_addr = self.addr.unwrap_or(site.site_addr);
        if cfg!(feature = "bundle") {
            site.site_pkg_dir = assets::folder().into();
        }
        Ok(site)
    }

    /// Creates the data directory if the default is used.
    pub(super) fn database_url(&self) -> Result<String, ServerError> {
        if let Some(url) = self.database_url.as_deref().map(str::trim).filter(|url| !url.is_empty())
        {
            return Ok(url.into());
        }
        let folders = ProjectDirs::from("", "", "cardcaddy").ok_or(ServerError::NoDataDirectory)?;
        let folder = folders.data_dir();
        std::fs::create_dir_all(folder)
            .map_err(|error| StoreError::Folder(folder.into(), error))?;
        Ok(store::sqlite_url(&folder.join("cardcaddy.db")))
    }
}
