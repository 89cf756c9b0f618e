//! One pattern: its page, its files, and the forms that save and change it.

use actix_web::web::{Data, Form, Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use serde::Deserialize;

use super::player::{Mode, Player};
use super::{Page, redirect, redirect_with, render};
use crate::export::FileType;
use crate::formats::plaintext;
use crate::render::{Svg, portrait};
use crate::store::Listing;
use crate::web::api::files::file_response;
use crate::web::playback::{Count, Source};
use crate::web::saved::{self, Found, Shelf};
use crate::web::visitor::Visitor;
use crate::web::{Site, WebError};

const THUMBNAIL_SIDE: u32 = 96;

#[derive(Template)]
#[template(path = "pattern.html")]
struct PatternPage {
    id: String,
    origin: String,
    player: Player,
    facts: String,
    /// Present if the visitor may change it.
    listing: Option<Listing>,
    is_signed_in: bool,
    is_unlisted: bool,
}

impl PatternPage {
    fn plaintext_loss(&self) -> Option<String> {
        plaintext::loss(self.player.rule)
    }
}

#[derive(Deserialize)]
pub struct Position {
    #[serde(default)]
    pub at: u64,
}

/// The visitor is optional so that a built-in pattern plays while the database cannot say who asks.
pub async fn show(
    site: Data<Site>,
    request: HttpRequest,
    visitor: Option<Visitor>,
    id: Path<String>,
    position: Query<Position>,
) -> Page {
    let Found { name, text, shelf } = Found::by_id(&site, &id).await?;
    let player = Player::of_text(&site, &name, Mode::Play, position.at, text).await?;
    let (facts, listing) = match shelf {
        Shelf::Classic(classic) => (classic.facts(), None),
        Shelf::Saved(listing) => {
            (format!("Population {} in {}", listing.population, listing.rule), Some(listing))
        }
    };
    render(&PatternPage {
        id: id.into_inner(),
        origin: site.origin(&request),
        player,
        facts,
        is_unlisted: listing.as_ref().is_some_and(|listing| !listing.is_public()),
        listing: listing.filter(|listing| {
            visitor.as_ref().is_some_and(|visitor| visitor.actor().may_change(&listing.owner))
        }),
        is_signed_in: visitor.is_some_and(|visitor| visitor.user.is_some()),
    })
}

pub async fn download(site: Data<Site>, path: Path<(String, String)>, position: Query<Position>) -> Page {
    let file_type = FileType::from_extension(&path.1).ok_or(WebError::NotFound("kind of file"))?;
    let Found { name, text, .. } = Found::by_id(&site, &path.0).await?;
    file_response(&site, Source::text(text), Count(position.at), file_type, Some(name)).await
}

pub async fn thumbnail(site: Data<Site>, id: Path<String>) -> Page {
    let source = Source::text(Found::by_id(&site, &id).await?.text);
    let picture = source.at(Count(0), &site, |world, _, _| {
        Ok(Svg::new(&portrait(world, THUMBNAIL_SIDE), world.rule(), "").render()?)
    });
    let mut response = HttpResponse::Ok();
    response
        .content_type(FileType::Svg.media_type())
        .insert_header(("cache-control", "private, max-age=86400"));
    Ok(response.body(picture.await?))
}

#[derive(Deserialize)]
pub struct SaveForm {
    name: String,
    pattern: String,
    #[serde(default)]
    at: u64,
}

pub async fn save(visitor: Visitor, Form(form): Form<SaveForm>) -> Page {
    let id = saved::save(&visitor, &form.name, false, Source::text(form.pattern), Count(form.at)).await?;
    Ok(redirect_with(&format!("/patterns/{id}"), visitor.browser_cookie()))
}

#[derive(Deserialize)]
pub struct ChangeForm {
    name: Option<String>,
    public: Option<bool>,
}

pub async fn update(visitor: Visitor, id: Path<String>, Form(form): Form<ChangeForm>) -> Page {
    saved::update(&visitor, &id, form.name.as_deref(), form.public).await?;
    Ok(redirect("/patterns"))
}

pub async fn delete(visitor: Visitor, id: Path<String>) -> Page {
    saved::delete(&visitor, &id).await?;
    Ok(redirect("/patterns"))
}
