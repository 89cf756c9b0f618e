use std::fmt;
use std::sync::Arc;

use actix_web::web::Data;
use serde::de::{self, Deserialize, Deserializer, Visitor};
use utoipa::ToSchema;
use utoipa::openapi::{ObjectBuilder, OneOfBuilder, RefOr, Schema, Type};

use super::{Edit, Playback, Timeline};
use crate::formats::{self, About, Pattern};
use crate::life::{Budget, RuleChange, World};
use crate::store::digest;
use crate::web::jobs::{LARGE, Place};
use crate::web::{Site, WebError};

/// A request with a key must queue for the cache, so a pattern this small is better off without.
const ALWAYS_RESENT_BYTES: usize = 4096;

/// A pattern and its history.
#[derive(serde::Deserialize, ToSchema)]
pub struct Source {
    /// Text in any supported format.
    pub pattern: Option<String>,
    /// In place of `pattern` and `rule`, the `key` of an earlier reply. A 409 asks for them again.
    pub key: Option<String>,
    /// In place of the pattern's own rule. It keeps the pattern's board unless it names one.
    pub rule: Option<String>,
    /// Changes made while the pattern played, oldest first.
    #[serde(default)]
    pub edits: Vec<Edit>,
}

impl Source {
    pub fn text(pattern: String) -> Self {
        Self { pattern: Some(pattern), key: None, rule: None, edits: Vec::new() }
    }

    /// Runs a job on this pattern's timeline. Also returns the pattern's key, if the client should use it.
    pub async fn play<T: Send + 'static>(
        self,
        site: &Data<Site>,
        job: impl Fn(&mut Timeline, &Budget) -> Result<T, WebError> + Send + Sync + 'static,
    ) -> Result<(T, Option<String>), WebError> {
        if self.pattern.is_some() == self.key.is_some() || self.key.is_some() && self.rule.is_some() {
            return Err(WebError::bad_request("send a `pattern`, with or without a `rule`, or else a `key`"));
        }
        let edited_cells: usize = self.edits.iter().map(|edit| edit.cells.len() + 1).sum();
        let input_bytes = self.pattern.as_ref().map_or(LARGE, |text| text.len() + 8 * edited_cells);
        let is_worth_a_key = self.pattern.as_ref().is_none_or(|text| text.len() > ALWAYS_RESENT_BYTES);
        let shared = site.clone();
        let run = move |budget: &Budget, place| {
            if place == Place::Inline {
                let mut playback = Playback::new(Arc::new(self.parse(budget)?));
                return Ok((job(&mut playback.timeline(&self.edits, false)?, budget)?, None));
            }
            let parts = || [&self.pattern, &self.rule].map(|part| part.as_deref().unwrap_or_default());
            let key = self.key.clone().unwrap_or_else(|| digest(parts()));
            let mut playback = match shared.playbacks.borrow(&key) {
                Some(playback) => playback,
                None => Playback::new(Arc::new(self.parse(budget)?)),
            };
            let outcome =
                playback.timeline(&self.edits, true).and_then(|mut timeline| job(&mut timeline, budget));
            shared.playbacks.put(key.clone(), playback);
            Ok((outcome?, is_worth_a_key.then_some(key)))
        };
        site.jobs.run(input_bytes, run).await
    }

    /// Runs a job on the pattern as it is `at` generations after its start.
    pub async fn at<T: Send + 'static>(
        self,
        Count(at): Count,
        site: &Data<Site>,
        job: impl Fn(&World, &About, &Budget) -> Result<T, WebError> + Send + Sync + 'static,
    ) -> Result<T, WebError> {
        let visit = move |timeline: &mut Timeline, budget: &Budget| {
            let pattern = timeline.pattern();
            job(timeline.seek(at, budget)?, &pattern.about, budget)
        };
        Ok(self.play(site, visit).await?.0)
    }

    fn parse(&self, budget: &Budget) -> Result<Pattern, WebError> {
        let text = self.pattern.as_ref().ok_or(WebError::UnknownKey)?;
        let rule = self.rule.as_deref().map(formats::parse_rule::<RuleChange>).transpose()?;
        Ok(formats::parse(text, rule, budget)?)
    }
}

/// A number of generations, which JSON may give as a number or, past 2^53, as a decimal string.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub u64);

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl Visitor<'_> for Count {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number from 0 to 2^64 - 1")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self, E> {
        Ok(Self(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        text.parse().map(Self).map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

impl utoipa::PartialSchema for Count {
    fn schema() -> RefOr<Schema> {
        let number = ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0));
        let text = ObjectBuilder::new().schema_type(Type::String).pattern(Some("^[0-9]{1,20}$"));
        OneOfBuilder::new().item(number).item(text).into()
    }
}

impl ToSchema for Count {}
