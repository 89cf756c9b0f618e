//! Getting a pattern to any generation of its history, from the nearest state already known.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use serde::Deserialize;
use utoipa::ToSchema;

use super::Count;
use crate::formats::Pattern;
use crate::life::{Budget, Cells, LifeError, World};
use crate::web::WebError;

/// A player asks a batch or two ahead of its screen, so what it comes back to is among the last few.
const CHECKPOINTS: usize = 4;

#[derive(Deserialize, Hash, ToSchema)]
pub struct Edit {
    /// How many generations after the pattern's start the change was made.
    pub at: Count,
    /// Whether the cells were set or cleared.
    pub alive: bool,
    /// Pairs of x and y.
    pub cells: Vec<[i64; 2]>,
}

/// A point in a history: so many generations and edits in, with a hash of which edits they were.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Moment {
    at: u64,
    edits: usize,
    history: u64,
}

/// A pattern, and states that it has been in.
pub struct Playback {
    pub(super) pattern: Arc<Pattern>,
    world: World,
    /// Where `world` is, unless it was stopped part of the way.
    now: Option<Moment>,
    checkpoints: VecDeque<(Moment, World)>,
    hasher: RandomState,
}

impl Playback {
    pub fn new(pattern: Arc<Pattern>) -> Self {
        let world = pattern.world.clone();
        Self {
            pattern,
            world,
            now: Some(Moment::default()),
            checkpoints: VecDeque::new(),
            hasher: RandomState::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.checkpoints
            .iter()
            .map(|(_, world)| world)
            .chain([&self.world, &self.pattern.world])
            .map(World::bytes)
            .sum()
    }

    /// Gives up what is cheapest to lose, until this fits or nothing is left to give.
    pub fn shrink_to(&mut self, bytes: usize) {
        if self.bytes() > bytes {
            self.world = self.world.clone();
        }
        while self.bytes() > bytes && self.checkpoints.pop_front().is_some() {}
    }

    /// With `remember`, the first state that is sought becomes a checkpoint.
    pub fn timeline<'a>(&'a mut self, edits: &'a [Edit], remember: bool) -> Result<Timeline<'a>, WebError> {
        if !edits.is_sorted_by_key(|edit| edit.at) {
            return Err(WebError::bad_request("`edits` must be in order of `at`"));
        }
        let mut histories = vec![0];
        for edit in edits {
            histories.push(self.hasher.hash_one((histories.last(), edit)));
        }
        Ok(Timeline { playback: self, edits, histories, remember })
    }
}

/// A playback, under one request's edits.
pub struct Timeline<'a> {
    playback: &'a mut Playback,
    edits: &'a [Edit],
    /// The hash of each prefix of the edits.
    histories: Vec<u64>,
    remember: bool,
}

impl Timeline<'_> {
    pub fn pattern(&self) -> Arc<Pattern> {
        Arc::clone(&self.playback.pattern)
    }

    /// The world `at` generations after the start, with every edit up to and including then.
    pub fn seek(&mut self, at: u64, budget: &Budget) -> Result<&World, LifeError> {
        let mut now = self.rewind_towards(at);
        let Playback { world, checkpoints, .. } = &mut *self.playback;
        for edit in self.edits[now.edits..].iter().take_while(|edit| edit.at.0 <= at) {
            world.advance(edit.at.0 - now.at, budget)?;
            world.set(
                &Cells::gather(edit.cells.iter().map(|&cell| cell.into()), budget)?,
                edit.alive,
                budget,
            )?;
            now = Moment { at: edit.at.0, edits: now.edits + 1, history: self.histories[now.edits + 1] };
        }
        world.advance(at - now.at, budget)?;
        now.at = at;
        if std::mem::take(&mut self.remember) && checkpoints.iter().all(|&(moment, _)| moment != now) {
            checkpoints.push_back((now, world.clone()));
            checkpoints.drain(..checkpoints.len().saturating_sub(CHECKPOINTS));
        }
        self.playback.now = Some(now);
        Ok(&self.playback.world)
    }

    /// Puts the world in the latest known state that leads to `at`, and returns which that is.
    fn rewind_towards(&mut self, at: u64) -> Moment {
        let leads_there = |moment: &Moment| {
            moment.at <= at
                && self.histories.get(moment.edits) == Some(&moment.history)
                && self.edits.get(moment.edits).is_none_or(|next| next.at.0 >= moment.at)
        };
        let Playback { pattern, world, now, checkpoints, .. } = &mut *self.playback;
        let saved =
            checkpoints.iter().filter(|(moment, _)| leads_there(moment)).max_by_key(|(moment, _)| *moment);
        let (moment, state) =
            saved.map_or((Moment::default(), &pattern.world), |(moment, state)| (*moment, state));
        now.take().filter(|now| leads_there(now) && *now >= moment).unwrap_or_else(|| {
            world.return_to(state);
            moment
        })
    }
}
