//! Signing in and out, and changing one's own password.

use actix_web::web::{Form, Query};
use askama::Template;
use serde::Deserialize;

use super::{Page, redirect, redirect_with, render, render_refusal};
use crate::store::{Email, User};
use crate::web::WebError;
use crate::web::visitor::Visitor;

const WRONG: WebError = WebError::Forbidden("that email and password do not match an account");

#[derive(Template, Default)]
#[template(path = "login.html")]
struct Login<'a> {
    email: &'a str,
    refusal: Option<String>,
}

pub async fn login(visitor: Visitor) -> Page {
    if visitor.user.is_some() { Ok(redirect("/account")) } else { render(&Login::default()) }
}

#[derive(Deserialize)]
pub struct Credentials {
    email: String,
    password: String,
}

pub async fn sign_in(visitor: Visitor, Form(Credentials { email, password }): Form<Credentials>) -> Page {
    let attempt = async {
        let user = user_by_email(&visitor, &email).await?;
        let hash = user.as_ref().map(|user| user.password_hash.clone());
        let is_right = visitor.site.sign_ins.check(visitor.address, &email, hash, password).await?;
        start_session(&visitor, user.filter(|_| is_right), "/account").await
    };
    attempt
        .await
        .or_else(|error| render_refusal(error, |refusal| Login { email: &email, refusal: Some(refusal) }))
}

async fn user_by_email(visitor: &Visitor, email: &str) -> Result<Option<User>, WebError> {
    let Ok(email) = Email::new(email) else { return Ok(None) };
    Ok(visitor.site.store.user_by_email(&email).await?)
}

async fn start_session(visitor: &Visitor, user: Option<User>, next_page: &str) -> Page {
    let token =
        visitor.site.store.start_session(&user.ok_or(WRONG)?, &visitor.browser()).await?.ok_or(WRONG)?;
    Ok(redirect_with(next_page, visitor.session_cookie(Some(token))))
}

pub async fn sign_out(visitor: Visitor) -> Page {
    if let Some(token) = &visitor.session {
        visitor.site.store.end_session(token).await?;
    }
    Ok(redirect_with("/", visitor.session_cookie(None)))
}

#[derive(Template)]
#[template(path = "account.html")]
struct Account<'a> {
    user: &'a User,
    has_changed: bool,
    refusal: Option<String>,
}

#[derive(Deserialize)]
pub struct Notice {
    changed: Option<String>,
}

pub async fn account(visitor: Visitor, notice: Query<Notice>) -> Page {
    render(&Account {
        user: visitor.signed_in("see your account")?,
        has_changed: notice.changed.is_some(),
        refusal: None,
    })
}

#[derive(Deserialize)]
pub struct PasswordChange {
    current_password: String,
    new_password: String,
}

/// Every sign-in ends, and this browser gets a new one.
pub async fn change_password(visitor: Visitor, Form(change): Form<PasswordChange>) -> Page {
    let (user, site) = (visitor.signed_in("change your password")?, &visitor.site);
    let attempt = async {
        visitor.writer()?;
        if !site
            .sign_ins
            .check(visitor.address, &user.email, Some(user.password_hash.clone()), change.current_password)
            .await?
        {
            return Err(WebError::Forbidden("that is not your current password"));
        }
        let mut changed = user.clone();
        changed.password_hash = site.sign_ins.hash(change.new_password).await?;
        site.store.change_password(&user.id, &changed.password_hash).await?;
        start_session(&visitor, Some(changed), "/account?changed").await
    };
    attempt.await.or_else(|error| {
        render_refusal(error, |refusal| Account { user, has_changed: false, refusal: Some(refusal) })
    })
}
