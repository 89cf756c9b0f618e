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

use super::{Budget, LifeError, World};
use ash::Ash;
pub use motion::Motion;
pub use shape::Shape;
use sorter::Sorter;

/// Patterns with more cells, or spread more widely, are not taken apart.
const MOST_CELLS: u128 = 250_000;
const WIDEST: u64 = 1 << 31;
const LAST_LOOK: u64 = 1 << 24;

/// A glance follows so many generations, or fewer if they come to more cells than this.
const GLANCE_GENERATIONS: u64 = 2048;
const GLANCE_CELLS: u64 = 1 << 22;
/// Time enough for a gun to form its first ship, and for any common ship to repeat.
const WARM_UP: u64 = 128;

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

    /// Tells only what repeats from the start, and guns. Its work is bounded, so the answer does not
    /// depend on how busy the machine is.
    pub fn at_a_glance(start: &World, budget: &Budget) -> Result<Self, LifeError> {
        if start.population() == 0 || !can_take_apart(start) {
            return Ok(Self::Unknown);
        }
        let size = start.population() as u64 + start.bytes() as u64 / 64;
        let longest_period = (GLANCE_CELLS / size).min(GLANCE_GENERATIONS);
        let mut sorter = Sorter::new(start.rule(), budget);
        sorter.longest_period = WARM_UP;
        if let Some(fate) = recurrence::find(start, longest_period, &mut sorter)? {
            return Ok(fate);
        }
        if longest_period < WARM_UP {
            return Ok(Self::Unknown);
        }
        let mut warm = start.clone();
        warm.advance(WARM_UP, budget)?;
        Ok(gun(&warm, WARM_UP, &mut sorter)?.unwrap_or(Self::Unknown))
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
            && let fate @ (Fate::Repeats(_) | Fate::Gun { .. }) = Fate::at_a_glance(start, budget)?
        {
            return Ok(fate);
        }
        if population > earlier_population
            && let Some(fate) = gun(&world, sorter.longest_period, &mut sorter)?
        {
            return Ok(fate);
        }
        let stride = elapsed.max(64);
        world.advance(stride, budget)?;
        (elapsed, earlier_population) = (elapsed + stride, population);
    }
    Ok(Fate::Unknown)
}

/// A pattern that only starts to repeat later has settled, but one that starts to fire is a gun.
fn gun(later: &World, longest_period: u64, sorter: &mut Sorter) -> Result<Option<Fate>, LifeError> {
    let can_fire = later.rule().board.is_none() && can_take_apart(later);
    let fate = if can_fire { recurrence::find(later, longest_period, sorter)? } else { None };
    Ok(fate.filter(|fate| matches!(fate, Fate::Gun { .. })))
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
