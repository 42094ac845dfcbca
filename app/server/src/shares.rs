//! Each caller's share of the server's time and memory, so that none can keep the others waiting.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use api::{ErrorCode, Reply};
use axum::body::{Body, Bytes, HttpBody};
use axum::http::header;
use axum::response::Response;
use futures_util::TryStreamExt;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep_until, timeout};

use super::limits::Key;

const MINUTE: Duration = Duration::from_secs(60);
/// Work may be done this long before it is earned. A longer burst would slow everyone else for as long as it lasted.
const CREDIT: Duration = Duration::from_secs(8);
/// Each holds a few megabytes at most.
const PLACES: usize = 3;
const PLACE_WAIT: Duration = Duration::from_secs(20);
/// A reply is compressed after its turn has ended, at about this cost.
const TIME_TO_SEND_A_BYTE: Duration = Duration::from_nanos(20);

pub(super) struct Shares {
    by_caller: Mutex<HashMap<Key, Share>>,
    /// How long each second of work takes to earn.
    price: f64,
}

#[derive(Clone)]
pub(super) struct Share {
    places: Arc<Semaphore>,
    /// When all the work done so far will have been earned.
    earned_at: Arc<tokio::sync::Mutex<Instant>>,
    price: f64,
}

/// Room for one large request and its reply.
pub(super) struct Place(
    #[expect(dead_code, reason = "it is held until dropped")] OwnedSemaphorePermit,
);

/// The caller's one piece of work in progress. Its time is charged when it is dropped.
pub(super) struct Turn {
    earned_at: OwnedMutexGuard<Instant>,
    began: Instant,
    sending: Duration,
    price: f64,
}

impl Shares {
    pub fn new(seconds_per_minute: NonZeroU32) -> Self {
        let price = MINUTE.as_secs_f64() / f64::from(seconds_per_minute.get());
        Self { by_caller: Mutex::default(), price }
    }

    fn by_caller(&self) -> MutexGuard<'_, HashMap<Key, Share>> {
        self.by_caller.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn of(&self, caller: Key) -> Share {
        let fresh = || Share {
            places: Arc::new(Semaphore::new(PLACES)),
            earned_at: Arc::new(Instant::now().into()),
            price: self.price,
        };
        self.by_caller().entry(caller).or_insert_with(fresh).clone()
    }

    pub fn forget_idle(&self) {
        self.by_caller().retain(|_, share| {
            Arc::strong_count(&share.places) > 1
                || !share.earned_at.try_lock().is_ok_and(|earned_at| *earned_at <= Instant::now())
        });
    }
}

impl Share {
    pub async fn place(&self) -> Reply<Place> {
        let permit =
            timeout(PLACE_WAIT, self.places.clone().acquire_owned()).await.map_err(|_| {
                ErrorCode::TooFast.because(format!(
                "{PLACES} of your uploads or downloads are still under way. Try again in a minute."
            ))
            })?;
        permit.map(Place).map_err(api::internal)
    }

    pub async fn turn(&self) -> Turn {
        let earned_at = self.earned_at.clone().lock_owned().await;
        if *earned_at > Instant::now() + CREDIT {
            sleep_until(*earned_at - CREDIT).await;
        }
        Turn { earned_at, began: Instant::now(), sending: Duration::ZERO, price: self.price }
    }
}

impl Turn {
    pub fn sends(&mut self, bytes: usize) {
        self.sending += TIME_TO_SEND_A_BYTE.mul_f64(bytes as f64);
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let cost = (self.began.elapsed() + self.sending).mul_f64(self.price);
        *self.earned_at = self.began.max(*self.earned_at) + cost;
    }
}

struct Unsent(Bytes, #[expect(dead_code, reason = "it is held until dropped")] Arc<Place>);

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Place {
    /// The place is kept until the reply's last byte has left memory, however slowly that is read.
    pub fn hold_for(self, response: Response) -> Response {
        let (place, (mut head, body)) = (Arc::new(self), response.into_parts());
        if let Some(length) = body.size_hint().exact() {
            head.headers.insert(header::CONTENT_LENGTH, length.into());
        }
        let held = move |bytes| Bytes::from_owner(Unsent(bytes, place.clone()));
        Response::from_parts(head, Body::from_stream(body.into_data_stream().map_ok(held)))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn account(name: &str) -> Key {
        Key::Account(name.into())
    }

    #[tokio::test]
    async fn work_beyond_the_credit_waits_and_delays_nobody_else() {
        let shares = Shares::new(NonZeroU32::new(15).unwrap());
        let turn = |name| shares.of(account(name)).turn().now_or_never();
        // Each is reckoned at 1.8 seconds.
        for _ in 0..2 {
            turn("busy").unwrap().sends(90_000_000);
            shares.forget_idle();
        }
        assert!(turn("busy").is_none());
        let other = turn("other").unwrap();
        assert!(turn("other").is_none(), "one piece of work at a time");
        drop(other);
        assert!(turn("other").is_some());
    }

    #[tokio::test]
    async fn an_unread_reply_keeps_its_place() {
        let share = Shares::new(NonZeroU32::MIN).of(account("slow"));
        let mut unsent = Vec::new();
        for _ in 0..PLACES {
            let reply = share.place().await.unwrap().hold_for(Response::new("hands".into()));
            unsent.push(reply.into_body().into_data_stream().try_next().await.unwrap());
        }
        assert!(share.place().now_or_never().is_none());
        unsent.pop();
        assert!(share.place().await.is_ok());
    }
}
