//! Which classic a pattern is, if any, and what becomes of it.

use super::{Classic, Kind, names};
use crate::life::{Budget, Fate, Rule, Shape, World};

/// A known pattern is described as it behaves with room around it, if its board lets it.
pub fn identify(world: &World, budget: &Budget) -> (Option<&'static Classic>, Fate) {
    let rule = world.rule();
    let on_the_plane =
        || world.under(rule.on(None), budget).map_or(Fate::Unknown, |world| Fate::of(&world, budget));
    let shape = (world.population() <= names::MOST_CELLS).then(|| Shape::of(world, budget).ok()).flatten();
    let Some(shape) = shape else { return (None, Fate::of(world, budget)) };
    match names::recognise(rule, &shape) {
        Some(classic) if is_broken_by_the_board(classic, world, budget) => (None, Fate::of(world, budget)),
        Some(classic) if classic.entry.period.is_some() => (Some(classic), on_the_plane()),
        Some(classic) if is_endless(classic, rule) => (Some(classic), Fate::Unknown),
        classic => match names::recognise_gun(rule, &shape).map(|gun| (gun, on_the_plane())) {
            Some((gun, fate @ Fate::Gun { .. })) => (Some(gun), fate),
            _ => (classic, Fate::of(world, budget)),
        },
    }
}

/// A gun loses gliders at the edge and is none the worse, but anything else must come through a period.
fn is_broken_by_the_board(classic: &Classic, world: &World, budget: &Budget) -> bool {
    let Some(period) =
        classic.entry.period.filter(|_| world.rule().board.is_some() && !classic.is(Kind::Gun))
    else {
        return false;
    };
    let mut later = world.clone();
    later.advance(period, budget).is_err() || later.population() != world.population()
}

pub fn is_endless(classic: &Classic, rule: Rule) -> bool {
    classic.entry.kind.grows_without_end() && rule.board.is_none()
}

/// How a classic ends on a board that does not let it keep its period.
pub fn wreck(classic: &Classic, world: &World, budget: &Budget) -> Option<Fate> {
    let period = classic.entry.period.filter(|_| world.rule().board.is_some())?;
    Some(Fate::of(world, budget)).filter(|fate| match fate {
        Fate::Settles { period: Some(cycle), .. } => !cycle.is_multiple_of(period),
        other => matches!(other, Fate::Dies { .. }),
    })
}
