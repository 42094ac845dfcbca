//! Argon2id, with the library's defaults: 19 MiB and two passes.

use std::sync::{Arc, Mutex, PoisonError};

use api::{Reply, internal};
use argon2::password_hash::phc::{Output, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use super::secrets::random;
use crate::app::off_thread;

const MOST_AT_ONCE: usize = 2;

pub(super) struct Hasher {
    permits: Arc<Semaphore>,
    /// Kept for the next hash. Once freed, the allocator would hold on to a set for each thread.
    spare_memory: Arc<Mutex<Vec<Vec<Block>>>>,
}

impl Hasher {
    pub fn new() -> Self {
        // Each takes a whole core, and half of them are left for the players who are saving hands.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let at_once = (cores / 2).clamp(1, MOST_AT_ONCE);
        Self { permits: Arc::new(Semaphore::new(at_once)), spare_memory: Arc::default() }
    }

    pub async fn hash(&self, password: String) -> Reply<String> {
        let (salt, params) = (Salt::new(&random::<16>()?).map_err(internal)?, Params::DEFAULT);
        let hash = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: (&params).try_into().map_err(internal)?,
            salt: Some(salt),
            hash: Some(self.derive(password, salt, params).await?),
        };
        Ok(hash.to_string())
    }

    /// Without a hash it does the same work, and says no.
    pub async fn verify(&self, password: String, hash: Option<&str>) -> Reply<bool> {
        let parts = hash.and_then(|hash| {
            let hash = PasswordHash::new(hash).ok()?;
            Some((Params::try_from(&hash).ok()?, hash.salt?, hash.hash?))
        });
        match parts {
            // `Output` compares in constant time.
            Some((params, salt, stored)) => {
                Ok(self.derive(password, salt, params).await? == stored)
            }
            None => self.hash(password).await.map(|_| false),
        }
    }

    async fn derive(&self, password: String, salt: Salt, params: Params) -> Reply<Output> {
        let spare_memory = self.spare_memory.clone();
        off_thread(&self.permits, move || {
            let spare = || spare_memory.lock().unwrap_or_else(PoisonError::into_inner);
            let mut memory = spare().pop().unwrap_or_default();
            memory.resize(params.block_count(), Block::new());
            let mut output = vec![0; params.output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];
            // Keyboards differ in how they spell an accented letter.
            let password: String = password.nfkc().collect();
            let derived = Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
                .hash_password_into_with_memory(
                    password.as_bytes(),
                    &salt,
                    &mut output,
                    &mut memory,
                );
            spare().push(memory);
            derived.map_err(internal)?;
            Output::new(&output).map_err(internal)
        })
        .await?
    }
}
