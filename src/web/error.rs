//! Everything that can go wrong with a request, and the status that each gets. The reply's body is
//! made in one place too, by the `finish` middleware.

use std::time::Duration;

use actix_web::error::BlockingError;
use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};

use super::middleware::MAX_BODY_BYTES;
use crate::formats::{Cause, FormatError};
use crate::life::{LifeError, MEGABYTE};
use crate::store::{Invalid, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum WebError {
    #[error("{0}")]
    BadRequest(String),
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error(transparent)]
    Format(FormatError),
    #[error(transparent)]
    Life(#[from] LifeError),
    #[error("there is no such {0}")]
    NotFound(&'static str),
    #[error("this server does not hold the pattern with that key; send the pattern itself again")]
    UnknownKey,
    #[error("this site asks for a user name and password")]
    BasicAuthentication,
    #[error("sign in to {0}")]
    SignIn(&'static str),
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("the request is over the limit of {} MB", MAX_BODY_BYTES / MEGABYTE)]
    BodyTooLarge,
    #[error("the request's body arrived too slowly")]
    SlowClient,
    #[error("too many {what}; try again in {} seconds", wait.as_secs() + 1)]
    Throttled { what: &'static str, wait: Duration },
    #[error("the server is busy with other large jobs; try again in a moment")]
    Busy,
    /// The cause is for the log alone.
    #[error("the database is not answering; try again in a moment")]
    Outage(#[source] StoreError),
    #[error(transparent)]
    Store(StoreError),
    #[error("something went wrong on the server")]
    Internal(#[source] Box<dyn std::error::Error + Send + Sync>),
}

impl WebError {
    pub fn bad_request(detail: impl Into<String>) -> Self {
        Self::BadRequest(detail.into())
    }

    pub fn is_over_budget(&self) -> bool {
        matches!(self, Self::Life(LifeError::OutOfTime { .. } | LifeError::OutOfMemory { .. }))
    }
}

impl ResponseError for WebError {
    fn status_code(&self) -> StatusCode {
        match self {
            Self::BodyTooLarge
            | Self::Format(FormatError::Whole(Cause::TooLarge))
            | Self::Store(StoreError::PacketLimit { .. }) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::BadRequest(_) | Self::Invalid(_) | Self::Format(_) => StatusCode::BAD_REQUEST,
            Self::Life(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::NotFound(_) | Self::Store(StoreError::NotFound(_)) => StatusCode::NOT_FOUND,
            Self::UnknownKey | Self::Store(StoreError::EmailTaken | StoreError::LastAdmin) => {
                StatusCode::CONFLICT
            }
            Self::BasicAuthentication | Self::SignIn(_) => StatusCode::UNAUTHORIZED,
            Self::Forbidden(_)
            | Self::Store(
                StoreError::NotYours(_) | StoreError::AddressQuota { .. } | StoreError::TotalQuota { .. },
            ) => StatusCode::FORBIDDEN,
            Self::SlowClient => StatusCode::REQUEST_TIMEOUT,
            Self::Throttled { .. } => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy | Self::Outage(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::Store(_) | Self::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        match self {
            Self::Throttled { wait, .. } => response.insert_header((header::RETRY_AFTER, wait.as_secs() + 1)),
            Self::Busy | Self::Outage(_) => response.insert_header((header::RETRY_AFTER, 2)),
            Self::BasicAuthentication => response
                .insert_header((header::WWW_AUTHENTICATE, r#"Basic realm="Lifeboard", charset="UTF-8""#)),
            _ => &mut response,
        };
        response.finish()
    }
}

impl From<FormatError> for WebError {
    fn from(error: FormatError) -> Self {
        if let FormatError::Life(error) = error { Self::Life(error) } else { Self::Format(error) }
    }
}

impl From<Cause> for WebError {
    fn from(cause: Cause) -> Self {
        Self::Format(cause.into())
    }
}

impl From<StoreError> for WebError {
    fn from(error: StoreError) -> Self {
        if matches!(error, StoreError::Database(_)) { Self::Outage(error) } else { Self::Store(error) }
    }
}

impl From<askama::Error> for WebError {
    fn from(error: askama::Error) -> Self {
        Self::Internal(error.into())
    }
}

impl From<BlockingError> for WebError {
    fn from(error: BlockingError) -> Self {
        Self::Internal(error.into())
    }
}
