//! Checking and hashing passwords: slow by design, so throttled, and kept off the async workers.

use std::net::IpAddr;

use actix_web::web;
use tokio::sync::Semaphore;

use crate::store::{Password, PasswordHash, digest};
use crate::web::throttle::Throttle;
use crate::web::{MINUTE, WebError};

pub struct SignInGuard {
    by_address: Throttle<IpAddr>,
    /// By a digest of what was typed, whether or not anyone has that email.
    by_email: Throttle<String>,
    /// Each hash takes 19 MB.
    hashers: Semaphore,
}

impl Default for SignInGuard {
    fn default() -> Self {
        Self {
            by_address: Throttle::new(100, 5 * MINUTE, "failed sign-ins"),
            by_email: Throttle::new(10, 5 * MINUTE, "failed sign-ins"),
            hashers: Semaphore::new(2),
        }
    }
}

impl SignInGuard {
    /// Takes as long, and counts the same, whether or not there is a hash to compare with.
    pub(super) async fn check(
        &self,
        address: IpAddr,
        email: &str,
        hash: Option<PasswordHash>,
        attempt: String,
    ) -> Result<bool, WebError> {
        let email = digest([&email.trim().to_lowercase()]);
        self.by_address.attempt(address)?;
        self.by_email.attempt(email.clone())?;
        let is_right = self.run(move || PasswordHash::matches(hash.as_ref(), &attempt)).await?;
        if is_right {
            self.by_address.take_back(&address);
            self.by_email.take_back(&email);
        }
        Ok(is_right)
    }

    pub(super) async fn hash(&self, text: String) -> Result<PasswordHash, WebError> {
        let password = Password::new(text)?;
        self.run(move || password.hash()).await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, WebError> {
        let _turn = self.hashers.acquire().await.map_err(|_| WebError::Busy)?;
        Ok(web::block(work).await?)
    }
}
