//! The pages that the server renders, and the forms that they post.

pub mod account;
pub mod admin;
pub mod boards;
pub mod games;
pub mod home;
pub mod learn;
pub mod library;
mod passwords;
pub mod pattern;
pub mod player;
pub mod reference;

use actix_web::HttpResponse;
use actix_web::http::header::{self, ContentType};
use askama::Template;

use super::WebError;
pub use passwords::SignInGuard;

type Page = Result<HttpResponse, WebError>;

fn render(page: &impl Template) -> Page {
    Ok(HttpResponse::Ok().content_type(ContentType::html()).body(page.render()?))
}

/// Shows a form again with what was wrong, if the person who sent it can put that right.
fn render_refusal<T: Template>(error: WebError, page: impl FnOnce(String) -> T) -> Page {
    let response = actix_web::ResponseError::error_response(&error);
    if !response.status().is_client_error() {
        return Err(error);
    }
    let mut response = response.set_body(page(sentence(&error.to_string())).render()?).map_into_boxed_body();
    response
        .headers_mut()
        .insert(header::CONTENT_TYPE, header::HeaderValue::from_static("text/html; charset=utf-8"));
    Ok(response)
}

pub fn redirect(to: &str) -> HttpResponse {
    HttpResponse::SeeOther().insert_header((header::LOCATION, to)).finish()
}

fn redirect_with(to: &str, cookie: actix_web::cookie::Cookie) -> HttpResponse {
    HttpResponse::SeeOther().insert_header((header::LOCATION, to)).cookie(cookie).finish()
}

/// An error's text, which starts in lower case, as people are shown it.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The address of a pattern that is held in the address itself.
fn design_link(pattern: &str) -> String {
    url::form_urlencoded::Serializer::for_suffix("/design?".to_owned(), "/design?".len())
        .append_pair("pattern", pattern)
        .finish()
}
