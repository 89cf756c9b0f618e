//! What one computation may use. Loops report their work as they go, and every so much work the
//! clock is read, so even the tightest loop can be stopped.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::LifeError;

pub const MEGABYTE: usize = 1 << 20;

/// A unit of work is roughly a nanosecond: one word through the kernel, or one byte parsed.
const WORK_BETWEEN_CHECKS: u64 = 50_000;

#[derive(Debug)]
pub struct Budget {
    started: Instant,
    time: Duration,
    memory: usize,
    unchecked_work: Cell<u64>,
}

impl Budget {
    pub fn new(time: Duration, memory: usize) -> Self {
        Self { started: Instant::now(), time, memory, unchecked_work: Cell::new(0) }
    }

    pub fn untimed(memory: usize) -> Self {
        Self::new(Duration::MAX, memory)
    }

    /// A part of this budget that ends after `time` at the latest.
    pub fn within(&self, time: Duration) -> Self {
        Self::new(time.min(self.time.saturating_sub(self.started.elapsed())), self.memory)
    }

    #[inline]
    pub fn spend(&self, work: u64) -> Result<(), LifeError> {
        let unchecked = self.unchecked_work.get().saturating_add(work);
        if unchecked < WORK_BETWEEN_CHECKS {
            self.unchecked_work.set(unchecked);
            return Ok(());
        }
        self.unchecked_work.set(0);
        self.check_time()
    }

    pub fn check_time(&self) -> Result<(), LifeError> {
        if self.started.elapsed() > self.time {
            return Err(LifeError::OutOfTime { seconds: self.time.as_secs() });
        }
        Ok(())
    }

    /// Checks that this budget was granted at least so much time.
    pub fn require(&self, time: Duration) -> Result<(), LifeError> {
        if time > self.time { Err(LifeError::OutOfTime { seconds: self.time.as_secs() }) } else { Ok(()) }
    }

    /// Checks that a structure of this size may exist.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Result<(), LifeError> {
        if bytes > self.memory {
            return Err(LifeError::OutOfMemory { bytes: self.memory });
        }
        Ok(())
    }
}
