//! Turns away requests that no handler should see.

use std::time::Duration;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, Header};
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Data};
use actix_web::{Error, HttpRequest};
use actix_web_httpauth::headers::authorization::{Authorization, Basic};
use tokio::sync::SemaphorePermit;

use crate::formats::MAX_FILE_BYTES;
use crate::life::MEGABYTE;
use crate::store::digest;
use crate::web::{Site, WebError, header_text, host};

/// The largest file, with room for the escapes of JSON.
pub const MAX_BODY_BYTES: usize = MAX_FILE_BYTES + 8 * MEGABYTE;
pub const UPLOAD_BYTES_AT_ONCE: usize = 3 * MAX_BODY_BYTES;
/// Bodies up to this size never wait for large ones.
const SMALL_BODY_BYTES: usize = 32 * 1024;
/// A body has this long to arrive, and a second more for each `SLOWEST_BYTES_A_SECOND`.
const BODY_GRACE: Duration = Duration::from_secs(10);
const SLOWEST_BYTES_A_SECOND: usize = 100_000;

pub async fn guard(
    site: Data<Site>,
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    match admit(&site, &mut request).await {
        Ok(_memory) => next.call(request).await,
        Err(error) => Ok(request.error_response(error)),
    }
}

async fn admit<'a>(
    site: &'a Site,
    request: &mut ServiceRequest,
) -> Result<Option<SemaphorePermit<'a>>, Error> {
    check_credentials(site, request)?;
    if request.method().is_safe() {
        return Ok(None);
    }
    if is_cross_site(site, request.request()) {
        return Err(WebError::Forbidden("another site may not send requests here in your name").into());
    }
    receive_body(site, request).await
}

fn check_credentials(site: &Site, request: &ServiceRequest) -> Result<(), WebError> {
    let Some(expected) = site.basic_credentials.as_ref().filter(|_| request.path() != "/healthz") else {
        return Ok(());
    };
    // Digests are compared, so the time taken says nothing about the password.
    let basic = Authorization::<Basic>::parse(request).map(Authorization::into_scheme).ok();
    let given = basic.map(|basic| digest([basic.user_id(), basic.password().unwrap_or_default()]));
    (given.as_ref() == Some(expected)).then_some(()).ok_or(WebError::BasicAuthentication)
}

/// Browsers send `Sec-Fetch-Site` only over HTTPS and to localhost, but `Origin` with every write.
/// A request with neither is not from a browser, and carries no one's cookies by accident.
fn is_cross_site(site: &Site, request: &HttpRequest) -> bool {
    match (header_text(request, "sec-fetch-site"), header_text(request, header::ORIGIN)) {
        (Some(relation), _) => !["same-origin", "none"].contains(&relation),
        (None, Some(origin)) => {
            site.settings.public_url() != Some(origin)
                && origin.split_once("://").is_none_or(|(_, from)| from != host(request))
        }
        (None, None) => false,
    }
}

/// Reads the whole body, within limits on its size, its time and the memory of all bodies together.
async fn receive_body<'a>(
    site: &'a Site,
    request: &mut ServiceRequest,
) -> Result<Option<SemaphorePermit<'a>>, Error> {
    let headers = request.headers();
    if headers.contains_key(header::CONTENT_ENCODING) {
        return Err(WebError::bad_request("send the body without a Content-Encoding").into());
    }
    let declared =
        header_text(request.request(), header::CONTENT_LENGTH).and_then(|length| length.parse().ok());
    let most =
        declared.unwrap_or(if headers.contains_key(header::TRANSFER_ENCODING) { MAX_BODY_BYTES } else { 0 });
    let memory = match most {
        ..=SMALL_BODY_BYTES => None,
        _ if most > MAX_BODY_BYTES => return Err(WebError::BodyTooLarge.into()),
        _ => Some(site.uploads.try_acquire_many(most as u32).map_err(|_| WebError::Busy)?),
    };
    let patience = BODY_GRACE + Duration::from_secs((most / SLOWEST_BYTES_A_SECOND) as u64);
    let body = tokio::time::timeout(patience, request.extract::<Bytes>())
        .await
        .map_err(|_| WebError::SlowClient)??;
    request.set_payload(body.into());
    Ok(memory)
}
