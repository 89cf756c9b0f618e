//! Nobody can tell how long a pattern will take without running it. So a job is tried with a tiny
//! budget on the async worker, then with a small one in the quick lane, then with the full one in
//! the slow lane. Each attempt wastes little, and heavy jobs only ever queue behind heavy jobs.

use std::sync::Arc;
use std::time::Duration;

use actix_web::web;
use tokio::sync::Semaphore;

use super::WebError;
use crate::life::{Budget, MEGABYTE};

const INLINE_TIME: Duration = Duration::from_millis(2);
const INLINE_MEMORY: usize = 2 * MEGABYTE;
/// A job with more input than this starts in the quick lane.
const INLINE_INPUT_BYTES: usize = 32 * 1024;

/// Where a job is running.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Inline,
    Lane,
}

struct Lane {
    time: Duration,
    memory: usize,
    workers: Arc<Semaphore>,
    /// For the jobs that are running or waiting.
    places: Semaphore,
}

impl Lane {
    fn new(time: Duration, memory: usize, workers: usize, waiting: usize) -> Self {
        Self {
            time,
            memory,
            workers: Arc::new(Semaphore::new(workers)),
            places: Semaphore::new(workers + waiting),
        }
    }

    async fn run<T: Send + 'static>(&self, job: Arc<impl Job<T>>) -> Result<T, WebError> {
        let _place = self.places.try_acquire().map_err(|_| WebError::Busy)?;
        // The worker is held by the thread, which runs on if the client goes away.
        let worker = Arc::clone(&self.workers).acquire_owned().await.map_err(|_| WebError::Busy)?;
        let (time, memory) = (self.time, self.memory);
        web::block(move || {
            let _worker = worker;
            job(&Budget::new(time, memory), Place::Lane)
        })
        .await?
    }
}

pub trait Job<T>: Fn(&Budget, Place) -> Result<T, WebError> + Send + Sync + 'static {}
impl<T, F: Fn(&Budget, Place) -> Result<T, WebError> + Send + Sync + 'static> Job<T> for F {}

pub struct Jobs {
    quick: Lane,
    slow: Lane,
}

impl Default for Jobs {
    fn default() -> Self {
        Self {
            quick: Lane::new(Duration::from_millis(250), 128 * MEGABYTE, 2, 64),
            slow: Lane::new(Duration::from_secs(10), 512 * MEGABYTE, 1, 2),
        }
    }
}

impl Jobs {
    /// `input_bytes` is how much the job has to read before its budget can stop it.
    pub async fn run<T: Send + 'static>(&self, input_bytes: usize, job: impl Job<T>) -> Result<T, WebError> {
        let needs_more =
            |outcome: &Result<T, WebError>| outcome.as_ref().is_err_and(WebError::is_over_budget);
        if input_bytes <= INLINE_INPUT_BYTES {
            let outcome = job(&Budget::new(INLINE_TIME, INLINE_MEMORY), Place::Inline);
            if !needs_more(&outcome) {
                return outcome;
            }
        }
        let job = Arc::new(job);
        let outcome = self.quick.run(Arc::clone(&job)).await;
        if needs_more(&outcome) { self.slow.run(job).await } else { outcome }
    }
}

/// The `input_bytes` of a job that is never cheap, or whose size is not known yet.
pub const LARGE: usize = usize::MAX;
