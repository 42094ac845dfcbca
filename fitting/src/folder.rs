//! A folder with a file for each seed, so that a stage that was stopped goes on where it was.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;
use std::{fs, thread};

use serde::de::DeserializeOwned;

use crate::Outcome;

pub struct Folder(pub PathBuf);

impl Folder {
    fn path(&self, seed: u64) -> PathBuf {
        self.0.join(format!("{seed:05}.bin"))
    }

    pub fn read<T: DeserializeOwned>(&self, seed: u64) -> Outcome<T> {
        Ok(postcard::from_bytes(&fs::read(self.path(seed))?)?)
    }

    /// Makes each of the first `count` files that is missing, on every core.
    pub fn fill(&self, count: u64, make: impl Fn(u64) -> Outcome<Vec<u8>> + Sync) -> Outcome<()> {
        fs::create_dir_all(&self.0)?;
        let next = AtomicU64::new(0);
        let work = || -> Outcome<()> {
            let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&seed| seed < count);
            for seed in seeds.filter(|&seed| !self.path(seed).exists()) {
                let (path, began) = (self.path(seed), Instant::now());
                let partial = path.with_extension("partial");
                fs::write(&partial, make(seed)?)?;
                fs::rename(partial, &path)?;
                eprintln!("{} in {:.1?}", path.display(), began.elapsed());
            }
            Ok(())
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..thread::available_parallelism().map_or(1, NonZeroUsize::get))
                .map(|_| scope.spawn(work))
                .collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().map_err(|_| "a worker panicked")?)
        })
    }
}

/// As NumPy reads them.
pub fn bytes(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}
