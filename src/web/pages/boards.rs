//! Making an embeddable board, and the board's own page.

use actix_web::web::{Form, Path, Query};
use askama::Template;
use serde::Deserialize;

use super::{Page, design_link, redirect, redirect_with, render};
use crate::render::Theme;
use crate::web::embed::{
    self, BoardSettings, LONGEST_CLICKABLE_SIDE, LONGEST_SIDE, LiveBoard, PROFILE_CHARACTERS, Snippet, Style,
};
use crate::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "boards.html")]
struct Boards {
    largest_for_a_profile: u32,
    yours: Vec<String>,
}

pub async fn boards(visitor: Visitor) -> Page {
    let yours = visitor.site.store.boards_of(&visitor.actor().owner).await?;
    render(&Boards { largest_for_a_profile: Snippet::largest_for_a_profile(&visitor.origin), yours })
}

#[derive(Deserialize)]
pub struct Appearance {
    #[serde(default)]
    style: Style,
    #[serde(default)]
    theme: Theme,
}

#[derive(Template)]
#[template(path = "board.html")]
struct BoardPage<'a> {
    live: &'a LiveBoard,
    /// The snippet with addresses on this site, whatever the public one is.
    preview: Snippet,
    markdown: String,
    html: String,
    own_copy: String,
    largest_for_a_profile: u32,
    may_change: bool,
}

pub async fn show(
    visitor: Visitor,
    id: Path<String>,
    Query(Appearance { style, theme }): Query<Appearance>,
) -> Page {
    let live = visitor.site.gates.read(&visitor.site.store, &id).await?;
    let snippet = |origin| Snippet::new(origin, &live.stored.id, live.board, style, theme);
    render(&BoardPage {
        live: &live,
        preview: snippet(""),
        markdown: snippet(&visitor.origin).markdown(),
        html: snippet(&visitor.origin).html()?,
        own_copy: design_link(&live.stored.pattern),
        largest_for_a_profile: Snippet::largest_for_a_profile(&visitor.origin),
        may_change: visitor.actor().may_change(&live.stored.owner),
    })
}

#[derive(Deserialize)]
pub struct Size {
    /// In place of the form's own size, the largest that fits a profile.
    #[serde(default)]
    largest: bool,
}

pub async fn create(visitor: Visitor, size: Query<Size>, Form(mut settings): Form<BoardSettings>) -> Page {
    if size.largest {
        let side = Some(Snippet::largest_for_a_profile(&visitor.origin));
        (settings.width, settings.height) = (side, side);
    }
    let (id, _) = embed::create(&visitor, &settings).await?;
    Ok(redirect_with(&format!("/b/{id}"), visitor.browser_cookie()))
}

pub async fn update(visitor: Visitor, id: Path<String>, Form(settings): Form<BoardSettings>) -> Page {
    embed::update(&visitor, &id, &settings).await?;
    Ok(redirect(&format!("/b/{id}")))
}

pub async fn delete(visitor: Visitor, id: Path<String>) -> Page {
    visitor.site.store.delete_board(&id, &visitor.writer()?).await?;
    Ok(redirect("/boards"))
}
