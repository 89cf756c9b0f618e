//! Why one cell does what it does next.

use std::fmt;

use super::{Cell, Edges, Neighbourhood, Rect, Rule, Viewport, World};

pub struct Reason {
    rule: Rule,
    pub alive: bool,
    pub alive_next: bool,
    /// The cells that count; past a dead edge there are none.
    pub neighbours: Vec<Cell>,
    live_neighbours: u32,
}

impl Reason {
    /// `None` if the cell is off the board or the plane.
    pub fn of(world: &World, cell: Cell) -> Option<Self> {
        let rule = world.rule();
        let area = rule.board.map_or(Rect::ORIGIN.grown(1 << 62), |board| board.area());
        let inside = |&cell: &Cell| area.contains(Rect::ORIGIN.moved(cell));
        let wrapped = |(x, y): Cell| match rule.board.filter(|board| board.edges == Edges::Wrap) {
            Some(board) => (
                area.left + (x - area.left).rem_euclid(board.width.into()),
                area.top + (y - area.top).rem_euclid(board.height.into()),
            ),
            None => (x, y),
        };
        let is_alive = |(x, y)| world.frame(Viewport { x, y, width: 1, height: 1, scale: 0 }).is_alive(0, 0);

        let (x, y) = Some(cell).filter(inside)?;
        let (mut neighbours, mut ring) = (Vec::new(), 0_u8);
        for (bit, (dx, dy)) in Neighbourhood::OFFSETS.into_iter().enumerate() {
            let neighbour = wrapped((x + dx, y + dy));
            if rule.neighbourhood().ring() >> bit & 1 == 1 && inside(&neighbour) {
                neighbours.push(neighbour);
                ring |= u8::from(is_alive(neighbour)) << bit;
            }
        }
        let alive = is_alive(cell);
        Some(Self {
            rule,
            alive,
            alive_next: rule.next(alive, ring),
            neighbours,
            live_neighbours: ring.count_ones(),
        })
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = self.live_neighbours;
        let survives_with = |count| self.rule.usually(true, count);
        let outcome = match (self.alive, self.alive_next) {
            (false, false) => "it stays dead",
            (false, true) => "it is born",
            (true, true) => "it survives",
            _ if !self.rule.only_counts() => "it dies",
            _ => match ((0..count).any(survives_with), (count + 1..=8).any(survives_with)) {
                (false, true) => "it dies of loneliness",
                (true, false) => "it dies of overcrowding",
                _ => "it dies",
            },
        };
        let state = if self.alive { "Alive" } else { "Dead" };
        let plural = if count == 1 { "" } else { "s" };
        let placed = if self.rule.only_counts() || count == 0 { "" } else { " placed like this" };
        write!(f, "{state}, with {count} live neighbour{plural}{placed}: {outcome}")
    }
}
