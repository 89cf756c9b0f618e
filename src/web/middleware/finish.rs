//! Gives every failure a body that names its cause, and every reply its headers and a line in the log.

use std::error::Error as _;
use std::time::Instant;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderMap, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{Error, HttpResponse};
use askama::Template;
use serde::Serialize;
use utoipa::ToSchema;

use crate::web::{Site, WebError, pages};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// A failure, as RFC 9457 describes.
#[derive(Serialize, ToSchema, Template)]
#[template(path = "error.html")]
pub struct Problem {
    status: u16,
    title: &'static str,
    /// The cause, in words for the person who can mend it.
    detail: String,
}

pub async fn finish(
    site: Data<Site>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let started = Instant::now();
    let (request, mut response) = next.call(request).await?.into_parts();
    let failure = response.error().and_then(Error::as_error::<WebError>);
    if let Some(cause) = failure.filter(|_| response.status().is_server_error()).and_then(WebError::source) {
        tracing::error!(%cause, "request failed");
    }
    let is_api = request.path().starts_with("/api/");
    if !is_api && matches!(failure, Some(WebError::SignIn(_))) {
        response = pages::redirect("/login");
    } else if response.error().is_some()
        || [StatusCode::NOT_FOUND, StatusCode::METHOD_NOT_ALLOWED].contains(&response.status())
    {
        response = explain(response, is_api)?;
    }
    add_headers(response.headers_mut(), site.settings.is_https());
    // The route is logged and not the path, whose ids are what keeps unlisted patterns private.
    tracing::info!(
        method = request.method().as_str(),
        route = request.match_pattern(),
        status = response.status().as_u16(),
        microseconds = started.elapsed().as_micros() as u64,
    );
    Ok(ServiceResponse::new(request, response))
}

fn explain(mut response: HttpResponse, is_api: bool) -> Result<HttpResponse, WebError> {
    let status = response.status();
    let detail = match response.error() {
        Some(error) => error.to_string(),
        None if status == StatusCode::NOT_FOUND => "there is nothing at this address".to_owned(),
        None => "this address does not take that method".to_owned(),
    };
    let problem = Problem {
        status: status.as_u16(),
        title: status.canonical_reason().unwrap_or("Error"),
        detail: pages::sentence(&detail),
    };
    let (media_type, body) = if is_api {
        ("application/problem+json", serde_json::json!(problem).to_string())
    } else {
        ("text/html; charset=utf-8", problem.render()?)
    };
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
    Ok(response.set_body(body).map_into_boxed_body())
}

fn add_headers(headers: &mut HeaderMap, is_https: bool) {
    let is_picture = headers
        .get(header::CONTENT_TYPE)
        .is_some_and(|media_type| media_type.as_bytes().starts_with(b"image/"));
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, const { HeaderValue::from_static("private, no-cache") });
    }
    headers.insert(header::CONTENT_SECURITY_POLICY, const { HeaderValue::from_static(POLICY) });
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    headers.insert(header::X_FRAME_OPTIONS, const { HeaderValue::from_static("DENY") });
    headers.insert(header::REFERRER_POLICY, const { HeaderValue::from_static("same-origin") });
    if is_picture {
        headers.insert(header::CROSS_ORIGIN_RESOURCE_POLICY, HeaderValue::from_static("cross-origin"));
    }
    if is_https {
        headers.insert(header::STRICT_TRANSPORT_SECURITY, HeaderValue::from_static("max-age=31536000"));
    }
}
