//! What a pattern is, or becomes. Every answer is proved by running it; otherwise it is unknown.
//!
//! The plane is looked at in generations 0, 64, 128, 256 and so on, for ever longer periods. A board
//! has only so many states, so it is simply run until one comes round again.

mod ash;
mod board;
mod motion;
mod recurrence;
mod shape;
mod sorter;

use std::time::Duration;

use super::{Budget, LifeError, World};
use ash::Ash;
pub use motion::Motion;
pub use shape::Shape;
use sorter::Sorter;

/// Patterns with more cells, or spread more widely, are not taken apart.
const MOST_CELLS: u128 = 250_000;
const WIDEST: u64 = 1 << 31;
const LAST_LOOK: u64 = 1 << 24;

/// A glance is bounded by its work. This is only for the odd pattern that makes the work slow.
const LONGEST_GLANCE: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, PartialEq)]
pub enum Fate {
    Dies {
        at: u64,
    },
    /// A still life, an oscillator or a spaceship, from the start.
    Repeats(Motion),
    Gun {
        period: u64,
    },
    /// From this generation on there are only objects that repeat and never meet.
    Settles {
        at: u64,
        population: u128,
        /// How often the whole repeats in place, if it does.
        period: Option<u64>,
        /// Empty if they cannot be told apart.
        objects: Vec<(Shape, Motion)>,
    },
    Unknown,
}

impl Fate {
    pub fn of(world: &World, budget: &Budget) -> Self {
        let fate = if world.rule().board.is_some() {
            board::fate(world, budget)
        } else {
            on_the_plane(world, budget)
        };
        fate.unwrap_or(Self::Unknown)
    }

    /// Tells only what repeats from the start, and guns. It fails only if the budget runs out of time.
    pub fn at_a_glance(world: &World, budget: &Budget) -> Result<Self, LifeError> {
        let fate = recurrence::glance(world, &budget.within(LONGEST_GLANCE));
        budget.check_time()?;
        Ok(fate.ok().flatten().unwrap_or(Self::Unknown))
    }
}

fn on_the_plane(start: &World, budget: &Budget) -> Result<Fate, LifeError> {
    let mut world = start.clone();
    let mut sorter = Sorter::new(start.rule(), budget);
    let (mut elapsed, mut earlier_population) = (0, world.population());
    while elapsed <= LAST_LOOK && can_take_apart(&world) {
        let population = world.population();
        sorter.longest_period = (elapsed / 64).max(48);
        let is_booming = 2 * population > 3 * earlier_population;
        if !is_booming && let Some(ash) = Ash::of(&world, &mut sorter)? {
            return settled(start, &ash, budget);
        }
        if elapsed == 0
            && let Some(fate) = recurrence::glance(start, budget)?
        {
            return Ok(fate);
        }
        if population > earlier_population
            && let Some(fate) = recurrence::gun(&world, &mut sorter)?
        {
            return Ok(fate);
        }
        let stride = elapsed.max(64);
        world.advance(stride, budget)?;
        (elapsed, earlier_population) = (elapsed + stride, population);
    }
    Ok(Fate::Unknown)
}

fn can_take_apart(world: &World) -> bool {
    let extent = world.extent();
    world.population() <= MOST_CELLS && extent.width().max(extent.height()) <= WIDEST
}

fn settled(start: &World, ash: &Ash, budget: &Budget) -> Result<Fate, LifeError> {
    let (at, population) = ash.origin(start, budget)?;
    Ok(match ash.common_motion() {
        _ if population == 0 => Fate::Dies { at },
        Some(motion) if at == start.generation() => Fate::Repeats(motion),
        motion => {
            let period = motion.filter(|motion| !motion.moves()).map(|motion| motion.period);
            Fate::Settles { at, population, period, objects: ash.objects() }
        }
    })
}
