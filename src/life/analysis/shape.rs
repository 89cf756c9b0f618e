use foldhash::HashSet;

use crate::life::{Budget, Cell, LifeError, Rect, World};

/// Live cells without their place: sorted, and moved to touch both axes.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Shape(Vec<Cell>);

impl Shape {
    pub fn new(mut cells: Vec<Cell>) -> Self {
        let Rect { left, top, .. } = bounds(&cells);
        cells.iter_mut().for_each(|(x, y)| (*x, *y) = (*x - left, *y - top));
        cells.sort_unstable();
        Self(cells)
    }

    pub fn of(world: &World, budget: &Budget) -> Result<Self, LifeError> {
        Ok(Self::new(world.cells(budget)?.iter().collect()))
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// All of its rotations and reflections.
    pub fn orientations(&self, hexagonal: bool) -> impl Iterator<Item = Self> {
        let turn = move |&(x, y): &Cell| if hexagonal { (x - y, x) } else { (-y, x) };
        let turned = move |shape: &Self| Some(Self::new(shape.0.iter().map(turn).collect()));
        let mirrored = Self::new(self.0.iter().map(|&(x, y)| (y, x)).collect());
        let turns =
            move |shape| std::iter::successors(Some(shape), turned).take(if hexagonal { 6 } else { 4 });
        [self.clone(), mirrored].into_iter().flat_map(turns)
    }

    /// The groups of cells that lie within `gap` of one another.
    pub fn islands(&self, gap: i64) -> Vec<Vec<Cell>> {
        islands(&self.0, gap)
    }
}

pub fn bounds(cells: &[Cell]) -> Rect {
    cells.iter().map(|&cell| Rect::ORIGIN.moved(cell)).reduce(Rect::union).unwrap_or(Rect::ORIGIN)
}

pub fn islands(cells: &[Cell], gap: i64) -> Vec<Vec<Cell>> {
    islands_by(cells, gap, |cell| cell)
}

/// Islands in a world where cells with the same `identity` are one.
pub fn islands_by(cells: &[Cell], gap: i64, identity: impl Fn(Cell) -> Cell) -> Vec<Vec<Cell>> {
    let mut unvisited: HashSet<Cell> = cells.iter().copied().map(&identity).collect();
    let mut islands = Vec::new();
    for &cell in cells {
        if !unvisited.remove(&identity(cell)) {
            continue;
        }
        let (mut island, mut next) = (vec![cell], 0);
        while let Some(&(x, y)) = island.get(next) {
            let near = (-gap..=gap).flat_map(|dx| (-gap..=gap).map(move |dy| (x + dx, y + dy)));
            island.extend(near.filter(|&cell| unvisited.remove(&identity(cell))));
            next += 1;
        }
        islands.push(island);
    }
    islands
}
