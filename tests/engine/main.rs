//! The engines, the rules and the analysis, against an oracle and against known answers.
#![allow(clippy::unwrap_used)]

mod analysis;
mod evolution;
mod frames;
mod limits;
mod oracle;
mod rules;

use lifeboard::formats;
use lifeboard::life::{Budget, MEGABYTE, World};

fn budget() -> Budget {
    Budget::untimed(256 * MEGABYTE)
}

fn world(text: &str) -> World {
    formats::parse(text, None, &budget()).unwrap().world
}

fn after(mut world: World, generations: u64) -> World {
    world.advance(generations, &budget()).unwrap();
    world
}

fn classic(id: &str) -> World {
    lifeboard::catalog::Classic::find(id).unwrap().pattern.world.clone()
}
