//! How often anyone may call. Each server counts for itself, and a minute's worth may come at once.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;

use api::{ErrorCode, Reply};
use governor::{DefaultKeyedRateLimiter, Quota};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Address(IpAddr),
    /// An account's id or name.
    Account(String),
}

/// One subscriber usually holds a whole /64 of IPv6.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        other => other,
    }
}

impl Key {
    pub fn address(address: IpAddr) -> Self {
        Self::Address(subscriber(address))
    }
}

pub(super) struct Limit {
    limiter: DefaultKeyedRateLimiter<Key>,
    per_minute: NonZeroU32,
    what: &'static str,
}

impl Limit {
    fn new(per_minute: NonZeroU32, what: &'static str) -> Self {
        Self {
            limiter: DefaultKeyedRateLimiter::keyed(Quota::per_minute(per_minute)),
            per_minute,
            what,
        }
    }

    pub fn spend(&self, key: &Key) -> Reply<()> {
        self.limiter.check_key(key).map_err(|_| {
            let Self { per_minute, what, .. } = self;
            ErrorCode::TooFast.because(format!(
                "Too many {what}: the limit is {per_minute} a minute. Wait a minute and try again."
            ))
        })
    }
}

pub(super) struct Limits {
    pub requests: Limit,
    pub passwords: Limit,
}

impl Limits {
    pub fn new(requests: NonZeroU32, passwords: NonZeroU32) -> Self {
        Self {
            requests: Limit::new(requests, "requests"),
            passwords: Limit::new(passwords, "attempts"),
        }
    }

    pub fn forget_idle(&self) {
        self.requests.limiter.retain_recent();
        self.passwords.limiter.retain_recent();
    }
}
