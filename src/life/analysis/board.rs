//! The fate of a bounded board.

use super::shape::Shape;
use super::sorter::{Object, Sorter};
use super::{Fate, Motion, can_take_apart};
use crate::life::{Board, Budget, Cell, Edges, LifeError, World};

pub fn fate(start: &World, budget: &Budget) -> Result<Fate, LifeError> {
    let period = cycle_length(start, budget)?;
    let (mut world, mut ahead) = (start.clone(), start.clone());
    ahead.advance(period, budget)?;
    while !world.has_same_board_as(&ahead) {
        world.advance(1, budget)?;
        ahead.advance(1, budget)?;
    }
    let (at, population) = (world.generation(), world.population());
    if population == 0 {
        return Ok(Fate::Dies { at });
    }
    if at == start.generation() {
        return Ok(Fate::Repeats(Motion { period, ..Motion::STILL }));
    }
    let objects = objects(&world, period, budget).unwrap_or_default();
    Ok(Fate::Settles { at, population, period: Some(period), objects })
}

/// Brent's method: compare with a snapshot that is renewed at every power of two.
fn cycle_length(start: &World, budget: &Budget) -> Result<u64, LifeError> {
    let (mut world, mut patience) = (start.clone(), 1);
    loop {
        let snapshot = world.clone();
        for length in 1..=patience {
            world.advance(1, budget)?;
            if world.has_same_board_as(&snapshot) {
                return Ok(length);
            }
        }
        patience *= 2;
    }
}

fn objects(world: &World, period: u64, budget: &Budget) -> Result<Vec<(Shape, Motion)>, LifeError> {
    let Some(board) = world.rule().board.filter(|_| can_take_apart(world)) else { return Ok(Vec::new()) };
    let cells: Vec<Cell> = world.cells(budget)?.iter().collect();
    let cells = if board.edges == Edges::Wrap { unwrapped(&cells, board) } else { cells };
    let mut sorter = Sorter::new(world.rule(), budget);
    sorter.longest_period = period.min(256);
    // Pieces whose periods do not divide the board's are not what is really there.
    let in_step = |objects: &Vec<Object>| {
        objects.iter().all(|object| period.is_multiple_of(object.track.motion.period))
    };
    let objects = match sorter.objects(&cells, 1)?.filter(in_step) {
        None => sorter.objects(&cells, 2)?.filter(in_step),
        found => found,
    };
    Ok(objects.iter().flatten().map(Object::kind).collect())
}

/// Cuts a torus open around its objects: each island is laid out whole, wherever it crosses a seam.
fn unwrapped(cells: &[Cell], board: Board) -> Vec<Cell> {
    let (width, height) = (i64::from(board.width), i64::from(board.height));
    let wrap = |(x, y): Cell| (x.rem_euclid(width), y.rem_euclid(height));
    super::shape::islands_by(cells, 2, wrap).concat()
}
