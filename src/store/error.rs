use sqlx::migrate::MigrateError;

use crate::life::MEGABYTE;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no such {0}; it may have been deleted")]
    NotFound(&'static str),
    #[error("this {0} belongs to someone else")]
    NotYours(&'static str),
    #[error("another user already has that email")]
    EmailTaken,
    #[error("the last admin cannot be removed or demoted")]
    LastAdmin,
    #[error("this address has used its quota of {megabytes} MB; delete something, or sign in")]
    AddressQuota { megabytes: u32 },
    #[error("this site's quota of {megabytes} MB for visitors without an account is full")]
    TotalQuota { megabytes: u32 },
    #[error(
        "compressed, the pattern is {:.1} MB, which is over the {:.1} MB of MySQL's max_allowed_packet",
        *bytes as f64 / MEGABYTE as f64,
        *limit as f64 / MEGABYTE as f64
    )]
    PacketLimit { bytes: usize, limit: usize },
    /// Never quotes the address, which may hold a password.
    #[error("DATABASE_URL must be sqlite:PATH or mysql://user:password@host:port/database")]
    Address,
    #[error("the database failed: {0}")]
    Database(sqlx::Error),
    #[error("the database could not be migrated: {0}")]
    Migration(#[from] MigrateError),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        if matches!(error, sqlx::Error::Configuration(_)) { Self::Address } else { Self::Database(error) }
    }
}

impl StoreError {
    pub(super) fn is_outage(&self) -> bool {
        matches!(self, Self::Database(sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut))
    }
}

/// `None` if the statement broke a uniqueness constraint.
pub(super) fn unless_duplicate<T>(outcome: sqlx::Result<T>) -> Result<Option<T>, StoreError> {
    match outcome {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(None),
        outcome => Ok(Some(outcome?)),
    }
}
