//! One period later a gun is all still there, with a new ship at the head of each stream.

use foldhash::HashSet;
use num_integer::Integer;

use super::sorter::Sorter;
use crate::life::{Budget, Cell, LifeError, World};

/// Streams that are going to cross will have done so after this many shots.
const SHOTS_TO_BE_SURE: u64 = 1 << 20;

pub fn period(start: &World, sorter: &mut Sorter) -> Result<Option<u64>, LifeError> {
    let budget = sorter.budget;
    let (population, mut world) = (start.population(), start.clone());
    let cells: HashSet<Cell> = start.cells(budget)?.iter().collect();
    for period in 1..=sorter.longest_period {
        world.advance(1, budget)?;
        budget.spend(20 * population as u64)?;
        let Some(gain) = world.population().checked_sub(population).filter(|&gain| gain > 0) else {
            continue;
        };
        let new: Vec<Cell> = world
            .cells(budget)?
            .iter()
            .filter(|cell| !cells.contains(cell))
            .take(gain as usize + 1)
            .collect();
        if new.len() as u128 == gain {
            let ships = sorter
                .objects(&new, 1)?
                .filter(|objects| objects.iter().all(|object| object.track.motion.moves()));
            let Some(ships) = ships else { return Ok(None) };
            let lap = ships.iter().fold(period, |lap, ship| lap.lcm(&ship.track.motion.period));
            return Ok(grows_steadily(start, lap, budget)?.then_some(period));
        }
    }
    Ok(None)
}

fn grows_steadily(start: &World, lap: u64, budget: &Budget) -> Result<bool, LifeError> {
    let population_after = |laps: u64| {
        let mut world = start.clone();
        world.advance(laps.saturating_mul(lap), budget).map(|()| world.population())
    };
    let gain = population_after(1)?.saturating_sub(start.population());
    for laps in [16, 1024, SHOTS_TO_BE_SURE] {
        if population_after(laps)? != start.population() + u128::from(laps) * gain {
            return Ok(false);
        }
    }
    Ok(gain > 0)
}
