//! `/admin/users`.

use actix_web::web::{Form, Path};
use askama::Template;
use serde::Deserialize;

use super::{Page, redirect, render, render_refusal};
use crate::store::{Email, Name, Profile, User};
use crate::web::WebError;
use crate::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "users.html")]
struct Users {
    users: Vec<User>,
    refusal: Option<String>,
}

#[derive(Deserialize)]
pub struct UserForm {
    name: String,
    email: String,
    /// When editing, empty keeps the old one.
    #[serde(default)]
    password: String,
    admin: Option<String>,
}

impl UserForm {
    fn profile(&self) -> Result<Profile, WebError> {
        Ok(Profile {
            name: Name::new(&self.name)?,
            email: Email::new(&self.email)?,
            is_admin: self.admin.is_some(),
        })
    }
}

fn admin(visitor: &Visitor) -> Result<&User, WebError> {
    let user = visitor.signed_in("manage users")?;
    user.is_admin().then_some(user).ok_or(WebError::Forbidden("only an admin can manage users"))
}

pub async fn users(visitor: Visitor) -> Page {
    admin(&visitor)?;
    render(&Users { users: visitor.site.store.users().await?, refusal: None })
}

pub async fn create(visitor: Visitor, Form(form): Form<UserForm>) -> Page {
    let site = &visitor.site;
    as_admin(&visitor, async |_| {
        site.store.create_user(&form.profile()?, &site.sign_ins.hash(form.password).await?).await?;
        Ok(())
    })
    .await
}

pub async fn update(visitor: Visitor, id: Path<String>, Form(form): Form<UserForm>) -> Page {
    let site = &visitor.site;
    as_admin(&visitor, async |_| {
        let profile = form.profile()?;
        let password =
            if form.password.is_empty() { None } else { Some(site.sign_ins.hash(form.password).await?) };
        Ok(site.store.update_user(&id, &profile, password.as_ref()).await?)
    })
    .await
}

pub async fn remove(visitor: Visitor, id: Path<String>) -> Page {
    as_admin(&visitor, async |admin| Ok(visitor.site.store.remove_user(&id, &admin.id).await?)).await
}

/// Makes a change if the visitor is an admin, then shows the list, with the reason if it was refused.
async fn as_admin(visitor: &Visitor, change: impl AsyncFnOnce(&User) -> Result<(), WebError>) -> Page {
    let admin = admin(visitor)?;
    visitor.writer()?;
    let Err(error) = change(admin).await else { return Ok(redirect("/admin/users")) };
    let users = visitor.site.store.users().await?;
    render_refusal(error, |refusal| Users { users, refusal: Some(refusal) })
}
