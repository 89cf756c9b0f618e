use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use super::Playback;
use crate::formats::Pattern;
use crate::life::MEGABYTE;

const TOTAL_BYTES: usize = 256 * MEGABYTE;
const BYTES_FOR_ONE: usize = TOTAL_BYTES / 2;
const MOST_PATTERNS: usize = 1024;

struct Entry {
    pattern: Arc<Pattern>,
    /// `None` while a job has it. Another job on the same pattern starts afresh and need not wait.
    idle: Option<Playback>,
    bytes: usize,
}

/// The patterns played most recently, by key.
pub struct Cache(Mutex<LruCache<String, Entry>>);

impl Default for Cache {
    fn default() -> Self {
        Self(Mutex::new(LruCache::unbounded()))
    }
}

impl Cache {
    pub fn borrow(&self, key: &str) -> Option<Playback> {
        let (pattern, idle) =
            self.lock().get_mut(key).map(|entry| (Arc::clone(&entry.pattern), entry.idle.take()))?;
        Some(idle.unwrap_or_else(|| Playback::new(pattern)))
    }

    /// The newest entry stays whatever its size, or its player could never get on.
    pub fn put(&self, key: String, mut playback: Playback) {
        playback.shrink_to(BYTES_FOR_ONE);
        let entry =
            Entry { pattern: Arc::clone(&playback.pattern), bytes: playback.bytes(), idle: Some(playback) };
        let mut entries = self.lock();
        entries.put(key, entry);
        let mut bytes: usize = entries.iter().map(|(_, entry)| entry.bytes).sum();
        while entries.len() > 1 && (bytes > TOTAL_BYTES || entries.len() > MOST_PATTERNS) {
            bytes -= entries.pop_lru().map_or(0, |(_, entry)| entry.bytes);
        }
    }

    fn lock(&self) -> MutexGuard<'_, LruCache<String, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
