use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use api::viewer::SitePolicy;
use clap::ValueEnum;
use coach::progress::Thresholds;
use directories::ProjectDirs;
use ipnet::IpNet;
use leptos::config::{LeptosOptions, get_config_from_str};

use super::model::ModelOptions;
use super::store::{self, Opening, Store, StoreError};
use super::{Assets, ServerError};

#[derive(Clone, clap::Args)]
pub struct Config {
    /// Where to listen; port 0 takes any free one [default: 127.0.0.1:3000]
    #[arg(long, env = "CARDCADDY_ADDR", value_name = "HOST:PORT", value_parser = parse_address)]
    addr: Option<SocketAddr>,
    #[command(flatten)]
    pub(super) database: Database,
    #[command(flatten)]
    guests: Guests,
    /// A TOML file of thresholds to use in place of the skills' own
    #[arg(long, env = "CARDCADDY_SKILL_THRESHOLDS", value_name = "FILE")]
    skill_thresholds: Option<PathBuf>,
    /// Reverse proxies whose X-Forwarded-For, -Proto and -Host are believed
    #[arg(long, env = "CARDCADDY_TRUSTED_PROXY", value_name = "IP[/BITS],…", value_delimiter = ',', value_parser = parse_network)]
    pub(super) trusted_proxy: Vec<IpNet>,
    /// Lets a scraper read /metrics with this bearer token
    #[arg(long, env = "CARDCADDY_METRICS_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    pub(super) metrics_token: Option<String>,
    /// Calls to the server for each account, or each address of guests
    #[arg(long, env = "CARDCADDY_REQUESTS_PER_MINUTE", value_name = "N", default_value = "600")]
    pub(super) requests_per_minute: NonZeroU32,
    /// Sign-ups, sign-ins and recoveries for each address, and for each name
    #[arg(
        long,
        env = "CARDCADDY_PASSWORD_ATTEMPTS_PER_MINUTE",
        value_name = "N",
        default_value = "20"
    )]
    pub(super) password_attempts_per_minute: NonZeroU32,
    /// How much of each minute the server may spend saving and exporting for one account
    #[arg(long, env = "CARDCADDY_WORK_SECONDS_PER_MINUTE", value_name = "N", default_value = "15")]
    pub(super) work_seconds_per_minute: NonZeroU32,
    /// How long a connection may stay silent, or leave a reply unread
    #[arg(long, env = "CARDCADDY_IDLE_TIMEOUT", value_name = "SECONDS", default_value = "75")]
    pub(super) idle_timeout: NonZeroU32,
    /// How much to log to standard error: error, warn, info, or debug for every request
    #[arg(long, env = "CARDCADDY_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub(super) log_level: tracing::Level,
    /// Lines of fields, or one JSON object a line
    #[arg(long, env = "CARDCADDY_LOG_FORMAT", default_value = "text", ignore_case = true)]
    pub(super) log_format: LogFormat,
    #[command(flatten)]
    pub(super) model: ModelOptions,
}

#[derive(Clone, clap::Args)]
pub struct Guests {
    /// Whether guests get the coach. They can always play
    #[arg(long, env = "CARDCADDY_GUEST_COACH", default_value = "open", ignore_case = true)]
    guest_coach: GuestCoach,
}

impl Guests {
    pub fn need_account(&self) -> bool {
        self.guest_coach == GuestCoach::Closed
    }
}

#[derive(Clone, clap::Args)]
pub struct Database {
    /// sqlite://PATH or postgres://USER@HOST/NAME [default: cardcaddy.db in your data directory]
    #[arg(long, env = "CARDCADDY_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GuestCoach {
    Open,
    Closed,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum LogFormat {
    Text,
    Json,
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let first =
        text.trim().to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    first.ok_or("write a host and a port from 0 to 65535, as in 127.0.0.1:3000")
}

fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from));
    network.ok_or("write an address or a network, as in 127.0.0.1 or 10.0.0.0/8")
}

impl Config {
    pub(super) fn leptos_options(&self, assets: &Assets) -> Result<LeptosOptions, ServerError> {
        let mut options = get_config_from_str(include_str!("../Leptos.toml"))?;
        options.site_addr = self.addr.unwrap_or(options.site_addr);
        options.site_pkg_dir = assets.folder().into();
        Ok(options)
    }

    pub(super) fn policy(&self, has_model: bool) -> Result<SitePolicy, ServerError> {
        let read = |file: &PathBuf| {
            read_thresholds(file)
                .map_err(|cause| ServerError::Thresholds(file.clone(), cause.to_string()))
        };
        Ok(SitePolicy {
            coach_needs_account: self.guests.need_account(),
            has_model,
            thresholds: self.skill_thresholds.as_ref().map(read).transpose()?.unwrap_or_default(),
        })
    }
}

fn read_thresholds(file: &Path) -> Result<Thresholds, Box<dyn std::error::Error>> {
    let text = histories::decode_text(std::fs::read(file)?).map_err(|_| "it is not text")?;
    let thresholds: Thresholds = toml::from_str(&text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        format!("line {}: {}", before.matches('\n').count() + 1, error.message())
    })?;
    thresholds.check()?;
    Ok(thresholds)
}

impl Database {
    pub fn is_given(&self) -> bool {
        self.database_url.is_some()
    }

    /// Creates the data directory if the default is used.
    pub async fn open(&self) -> Result<Store, ServerError> {
        self.open_as(Opening::CreateIfMissing).await
    }

    pub async fn open_as(&self, opening: Opening) -> Result<Store, ServerError> {
        if let Some(url) = self.database_url.as_deref().map(str::trim).filter(|url| !url.is_empty())
        {
            return Ok(Store::open_as(url, opening).await?);
        }
        let folders = ProjectDirs::from("", "", "cardcaddy").ok_or(ServerError::NoDataDirectory)?;
        let folder = folders.data_dir();
        if opening == Opening::CreateIfMissing {
            std::fs::create_dir_all(folder)
                .map_err(|error| StoreError::Folder(folder.into(), error))?;
        }
        Ok(Store::open_as(&store::sqlite_url(&folder.join("cardcaddy.db")), opening).await?)
    }
}
