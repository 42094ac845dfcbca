//! Where a request came from. Forwarding headers count only when a trusted proxy sent them.

use std::net::{IpAddr, SocketAddr};

use api::{ErrorCode, Reply};
use axum::http::{HeaderMap, header};
use ipnet::IpNet;

pub(super) struct Proxies(pub Vec<IpNet>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub address: IpAddr,
    pub is_https: bool,
}

pub(super) fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

impl Proxies {
    fn trust(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address.to_canonical()))
    }

    fn forwarded<'a>(&self, peer: IpAddr, headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
        text(headers, name).filter(|_| self.trust(peer))?.split(',').next().map(str::trim)
    }

    pub fn origin(&self, peer: IpAddr, headers: &HeaderMap) -> Origin {
        // Each proxy appends whoever spoke to it, so only the end of the list can be believed.
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut address = peer;
        while self.trust(address)
            && let Some(earlier) = hops.next().and_then(parse_hop)
        {
            address = earlier;
        }
        // A browser that says it is on HTTPS only makes its own cookie stricter.
        let is_https = text(headers, header::ORIGIN)
            .is_some_and(|origin| origin.starts_with("https://"))
            || self.forwarded(peer, headers, "x-forwarded-proto") == Some("https");
        Origin { address: address.to_canonical(), is_https }
    }

    /// Browsers say where a request was made, and other programs hold no visitor's cookie. A form on
    /// another site cannot send JSON, which covers browsers too old to say.
    pub fn check_same_site(&self, peer: IpAddr, headers: &HeaderMap) -> Reply<()> {
        let host =
            self.forwarded(peer, headers, "x-forwarded-host").or(text(headers, header::HOST));
        let is_own = match (text(headers, "sec-fetch-site"), text(headers, header::ORIGIN)) {
            (Some(site), _) => ["same-origin", "none"].contains(&site),
            (None, Some(origin)) => origin
                .split_once("://")
                .zip(host)
                .is_some_and(|((_, from), host)| from.eq_ignore_ascii_case(host)),
            (None, None) => true,
        };
        if is_own {
            Ok(())
        } else {
            Err(ErrorCode::CrossSite.because("Requests from another site are refused."))
        }
    }
}

fn parse_hop(text: &str) -> Option<IpAddr> {
    let text = text.trim();
    text.parse().ok().or_else(|| text.parse::<SocketAddr>().ok().map(|address| address.ip()))
}
