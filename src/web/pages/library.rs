//! `/patterns`: the visitor's own patterns, the classics and the gallery, under one search.

use actix_web::web::Query;
use askama::Template;
use serde::{Deserialize, Serialize};

use super::{Page, render};
use crate::catalog::{Classic, Kind};
use crate::store::{Listing, Name, Owner, Search};
use crate::web::WebError;
use crate::web::visitor::Visitor;

const PAGE_SIZE: u32 = 24;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Section {
    Yours,
    Classics,
    Gallery,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Filter {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    q: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    kind: String,
    /// Pages after the first show one section alone.
    section: Option<Section>,
    page: Option<u16>,
}

impl Filter {
    fn page(&self) -> u16 {
        self.page.unwrap_or(1).max(1)
    }

    fn shows(&self, section: Section) -> bool {
        self.section.is_none_or(|only| only == section)
    }

    fn link(&self, section: Section, page: u16) -> String {
        let filter = Self { section: Some(section), page: Some(page), ..self.clone() };
        format!("/patterns?{}", serde_urlencoded::to_string(filter).unwrap_or_default())
    }

    /// `items` has one more than a page if there is a next page.
    fn shelf<T>(&self, section: Section, mut items: Vec<T>) -> Shelf<T> {
        let next = self.page().checked_add(1).filter(|_| items.len() > PAGE_SIZE as usize);
        items.truncate(PAGE_SIZE as usize);
        let previous = (self.page() > 1).then(|| self.link(section, self.page() - 1));
        Shelf { items, previous, next: next.map(|page| self.link(section, page)) }
    }
}

struct Shelf<T> {
    items: Vec<T>,
    previous: Option<String>,
    next: Option<String>,
}

#[derive(Template)]
#[template(path = "library.html")]
struct Library {
    filter: Filter,
    yours: Option<Shelf<Listing>>,
    classics: Option<Shelf<&'static Classic>>,
    gallery: Option<Shelf<Listing>>,
    is_signed_in: bool,
}

pub async fn library(visitor: Visitor, Query(filter): Query<Filter>) -> Page {
    let kind = Kind::ALL.into_iter().find(|kind| kind.key() == filter.kind);
    if kind.is_none() && !filter.kind.is_empty() {
        return Err(WebError::bad_request(format!(
            "`kind` is one of {}",
            Kind::ALL.map(Kind::key).join(", ")
        )));
    }
    if filter.q.chars().count() > Name::MAX_LENGTH {
        return Err(WebError::bad_request(format!("a search has at most {} characters", Name::MAX_LENGTH)));
    }
    let offset = u32::from(filter.page() - 1) * PAGE_SIZE;
    let search = Search { text: filter.q.trim(), kind: kind.map(Kind::key), offset, limit: PAGE_SIZE + 1 };
    let saved = async |section, owner: Option<&Owner>| -> Result<_, WebError> {
        if !filter.shows(section) {
            return Ok(None);
        }
        Ok(Some(filter.shelf(section, visitor.site.store.search_patterns(owner, &search).await?)))
    };
    let (yours, gallery) =
        (saved(Section::Yours, Some(&visitor.actor().owner)).await?, saved(Section::Gallery, None).await?);

    let text = search.text.to_lowercase();
    let matches = |classic: &&Classic| {
        classic.name().to_lowercase().contains(&text) && kind.is_none_or(|kind| classic.is(kind))
    };
    let classics = Classic::all().iter().filter(matches).skip(offset as usize).collect();
    let classics = filter.shows(Section::Classics).then(|| filter.shelf(Section::Classics, classics));
    render(&Library { filter, yours, classics, gallery, is_signed_in: visitor.user.is_some() })
}
