//! Saving, finding and changing patterns, for the pages and the API alike.

use actix_web::web::{self, Data};
use flate2::Compression;

use super::playback::{Count, Source};
use super::visitor::Visitor;
use super::{Site, WebError};
use crate::catalog::{Classic, Kind};
use crate::formats::{self, About};
use crate::life::Fate;
use crate::store::{Listing, Name, NewPattern};

const PUBLISH: &str = "put a pattern in the public gallery";

/// Saves the pattern as it is `at` generations after its start, and returns its id.
pub async fn save(
    visitor: &Visitor,
    name: &str,
    is_public: bool,
    source: Source,
    at: Count,
) -> Result<String, WebError> {
    let (name, actor) = (Name::new(name)?, visitor.writer()?);
    if is_public {
        visitor.signed_in(PUBLISH)?;
    }
    let pattern = source.at(at, &visitor.site, move |world, about, budget| {
        // The name has a column of its own, where it can be changed.
        let text = formats::write_whole(world, &About { name: None, ..about.clone() }, budget)?;
        let fate = Fate::at_a_glance(world, budget)?;
        Ok(NewPattern {
            name: name.clone(),
            kind: Kind::of(world.rule(), &fate).map_or("", Kind::key),
            rule: world.rule().to_string(),
            population: world.population(),
            is_public,
            content: formats::gzip(text.as_bytes(), Compression::new(3)),
        })
    });
    Ok(visitor.site.store.save_pattern(pattern.await?, &actor.owner, &visitor.payer()).await?)
}

pub async fn update(
    visitor: &Visitor,
    id: &str,
    name: Option<&str>,
    is_public: Option<bool>,
) -> Result<(), WebError> {
    refuse_classic(id)?;
    let (name, actor) = (name.map(Name::new).transpose()?, visitor.writer()?);
    if is_public == Some(true) {
        visitor.signed_in(PUBLISH)?;
    }
    Ok(visitor.site.store.update_pattern(id, name.as_ref(), is_public, &actor).await?)
}

pub async fn delete(visitor: &Visitor, id: &str) -> Result<(), WebError> {
    refuse_classic(id)?;
    Ok(visitor.site.store.delete_pattern(id, &visitor.writer()?).await?)
}

fn refuse_classic(id: &str) -> Result<(), WebError> {
    Classic::find(id).map_or(Ok(()), |_| Err(WebError::Forbidden("a built-in pattern cannot be changed")))
}

/// A pattern with an id: built in, or saved.
pub struct Found {
    pub name: String,
    pub text: String,
    pub shelf: Shelf,
}

pub enum Shelf {
    Classic(&'static Classic),
    Saved(Listing),
}

impl Found {
    pub async fn by_id(site: &Data<Site>, id: &str) -> Result<Self, WebError> {
        if let Some(classic) = Classic::find(id) {
            return Ok(Self {
                name: classic.name().to_owned(),
                text: classic.entry.rle.to_owned(),
                shelf: Shelf::Classic(classic),
            });
        }
        let saved = site.store.pattern(id).await?;
        let content = saved.content;
        let text = web::block(move || formats::decode(&content).map(String::from)).await??;
        Ok(Self { name: saved.listing.name.clone(), text, shelf: Shelf::Saved(saved.listing) })
    }
}
