//! Life as a set of cells: too slow to use, and too simple to be wrong.

use std::collections::BTreeSet;

use lifeboard::life::{Board, Cell, Cells, Edges, Neighbourhood, Rect, Rule, World};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::budget;

pub type Set = BTreeSet<Cell>;
pub type Random = Xoshiro256PlusPlus;

pub fn step(cells: &Set, rule: Rule) -> Set {
    let around = |(x, y): Cell| Neighbourhood::OFFSETS.map(|(dx, dy)| place((x + dx, y + dy), rule.board));
    let ring = |cell| {
        around(cell)
            .iter()
            .rfold(0, |ring, near| ring << 1 | u8::from(near.is_some_and(|near| cells.contains(&near))))
    };
    let candidates: Set =
        cells.iter().flat_map(|&cell| around(cell)).flatten().chain(cells.iter().copied()).collect();
    candidates.into_iter().filter(|&cell| rule.next(cells.contains(&cell), ring(cell))).collect()
}

fn place((x, y): Cell, board: Option<Board>) -> Option<Cell> {
    let Some(board) = board else { return Some((x, y)) };
    let Rect { left, top, .. } = board.area();
    let wrapped =
        (left + (x - left).rem_euclid(board.width.into()), top + (y - top).rem_euclid(board.height.into()));
    (board.edges == Edges::Wrap || wrapped == (x, y)).then_some(wrapped)
}

pub fn set_of(world: &World) -> Set {
    world.cells(&budget()).unwrap().iter().collect()
}

pub fn world_of(cells: &Set, rule: Rule) -> World {
    World::new(rule, &Cells::gather(cells.iter().copied(), &budget()).unwrap(), &budget()).unwrap()
}

pub fn random_cells(random: &mut Random, area: Rect) -> Set {
    let density = random.random_range(0.1..0.7);
    let cells = (area.top..=area.bottom).flat_map(|y| (area.left..=area.right).map(move |x| (x, y)));
    cells.filter(|_| random.random_bool(density)).collect()
}

pub fn random_area(random: &mut Random, side: i64, reach: i64) -> Rect {
    let (left, top) = (random.random_range(-reach..reach), random.random_range(-reach..reach));
    Rect { left, top, right: left + random.random_range(0..side), bottom: top + random.random_range(0..side) }
}

/// Life, or a counting, hexagonal, von Neumann or Hensel rule.
pub fn random_rule(random: &mut Random) -> Rule {
    const LETTERS: [&str; 9] =
        ["", "ce", "ceaikn", "ceaiknjqry", "ceaiknjqrytwz", "ceaiknjqry", "ceaikn", "ce", ""];
    let (most, suffix, has_letters) = match random.random_range(0..5) {
        0 => return Rule::LIFE,
        1 => (8, "", false),
        2 => (6, "H", false),
        3 => (4, "V", false),
        _ => (8, "", true),
    };
    let mut half = |least: usize| {
        let mut text = String::new();
        for (count, letters) in LETTERS.iter().enumerate().take(most + 1).skip(least) {
            if random.random_bool(0.4) {
                text += &count.to_string();
                text.extend(letters.chars().filter(|_| has_letters && random.random_bool(0.5)));
            }
        }
        text
    };
    format!("B{}/S{}{suffix}", half(1), half(0)).parse().unwrap()
}
