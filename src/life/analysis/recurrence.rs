//! Watches a pattern as a whole, for its first cells to come back. An oscillator or a spaceship is
//! then itself again; a gun is all still there, with a new ship at the head of each stream.

use foldhash::HashSet;
use num_integer::Integer;

use super::sorter::Sorter;
use super::{Fate, Motion, can_take_apart};
use crate::life::{Budget, Cell, LifeError, World};

/// Streams that are going to cross will have done so after this many shots.
const SHOTS_TO_BE_SURE: u64 = 1 << 20;

/// A glance follows so many generations, or fewer if they come to more cells than this.
const GLANCE_GENERATIONS: u64 = 2048;
const GLANCE_CELLS: u64 = 1 << 22;
/// Time enough for a gun to form its first ship, and for any common ship to repeat.
const WARM_UP: u64 = 128;
/// A pattern that has gained cells so often without firing is only growing.
const MOST_MISFIRES: u32 = 4;

/// [`Fate::Repeats`] or [`Fate::Gun`], if either shows with little work.
pub fn glance(start: &World, budget: &Budget) -> Result<Option<Fate>, LifeError> {
    if start.population() == 0 || !can_take_apart(start) {
        return Ok(None);
    }
    let size = start.population() as u64 + start.bytes() as u64 / 64;
    let longest_period = (GLANCE_CELLS / size).min(GLANCE_GENERATIONS);
    let mut sorter = Sorter::new(start.rule(), budget);
    sorter.longest_period = WARM_UP;
    let fate = watch(start, longest_period, &mut sorter)?;
    if fate.is_some() || longest_period < WARM_UP || start.rule().board.is_some() {
        return Ok(fate);
    }
    let mut warm = start.clone();
    warm.advance(WARM_UP, budget)?;
    if can_take_apart(&warm) { gun(&warm, &mut sorter) } else { Ok(None) }
}

/// A pattern that only starts to repeat later has settled, but one that starts to fire is a gun.
pub fn gun(later: &World, sorter: &mut Sorter) -> Result<Option<Fate>, LifeError> {
    Ok(watch(later, sorter.longest_period, sorter)?.filter(|fate| matches!(fate, Fate::Gun { .. })))
}

fn watch(start: &World, longest_period: u64, sorter: &mut Sorter) -> Result<Option<Fate>, LifeError> {
    let (budget, is_a_board) = (sorter.budget, start.rule().board.is_some());
    let (population, mut world, mut misfires) = (start.population(), start.clone(), 0);
    let cells: HashSet<Cell> = start.cells(budget)?.iter().collect();
    for period in 1..=longest_period {
        world.advance(1, budget)?;
        budget.spend(20 * population as u64)?;
        let now = world.population();
        if has_run_wild(population, now) {
            break;
        }
        // A board repeats only when its cells are back in their places.
        if now == population
            && (!is_a_board || world.has_same_board_as(start))
            && let Some(motion) = Motion::between(start, &world, budget)?
        {
            return Ok(Some(Fate::Repeats(motion)));
        }
        if now > population && misfires < MOST_MISFIRES && !is_a_board {
            let (gain, all) = ((now - population) as usize, world.cells(budget)?);
            let new: Vec<Cell> = all.iter().filter(|cell| !cells.contains(cell)).take(gain + 1).collect();
            if new.len() == gain && fires(start, period, &new, sorter)? {
                return Ok(Some(Fate::Gun { period }));
            }
            misfires += u32::from(new.len() == gain);
        }
    }
    Ok(None)
}

/// Few patterns come back from such a change, and most chaos soon makes one.
fn has_run_wild(population: u128, now: u128) -> bool {
    now.max(population) > 4 * now.min(population) + 200
}

/// Whether the `new` cells are ships, and as many more come with every period.
fn fires(start: &World, period: u64, new: &[Cell], sorter: &mut Sorter) -> Result<bool, LifeError> {
    let ships =
        sorter.objects(new, 1)?.filter(|objects| objects.iter().all(|object| object.track.motion.moves()));
    let Some(ships) = ships else { return Ok(false) };
    let lap = ships.iter().fold(period, |lap, ship| lap.lcm(&ship.track.motion.period));
    let population_after = |laps: u64| {
        let mut world = start.clone();
        world.advance(laps.saturating_mul(lap), sorter.budget).map(|()| world.population())
    };
    let gain = population_after(1)?.saturating_sub(start.population());
    for laps in [16, 1024, SHOTS_TO_BE_SURE] {
        if population_after(laps)? != start.population() + u128::from(laps) * gain {
            return Ok(false);
        }
    }
    Ok(gain > 0)
}
