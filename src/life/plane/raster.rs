//! Between squares and rows: writing cells into a quadtree, and reading them out.

use foldhash::HashMap;

use super::quadtree::quadrant_corners;
use super::{EMPTY, LEAF_LEVEL, LEAF_SIDE, Leaf, NodeId, Quadtree, Root};
use crate::life::{Budget, Cell, Cells, Frame, LifeError, Rect, Span};

/// The cells to change within one leaf, and that leaf's north-west cell.
type Patch<'a> = (Cell, &'a Leaf);

impl Quadtree {
    /// Makes these cells alive or dead.
    pub(super) fn set(
        &mut self,
        mut root: Root,
        cells: &Cells,
        alive: bool,
        budget: &Budget,
    ) -> Result<Root, LifeError> {
        let Some(bounds) = cells.bounds() else { return Ok(root) };
        while !square(root.corner(), root.level).contains(bounds) {
            root = self.expanded(root);
        }
        let (mut leaves, mut places) = (Vec::<Leaf>::new(), HashMap::<Cell, usize>::default());
        for span in cells.spans() {
            let (leaf_y, row) = ((span.y - 1) >> LEAF_LEVEL, (span.y - 1) as usize % LEAF_SIDE);
            for (leaf_x, bits) in span.pieces(0, LEAF_SIDE as u32) {
                let place =
                    *places.entry((leaf_x << LEAF_LEVEL, (leaf_y << LEAF_LEVEL) + 1)).or_insert_with(|| {
                        leaves.push([0; LEAF_SIDE]);
                        leaves.len() - 1
                    });
                leaves[place][row] |= bits as u32;
            }
            budget.hold(2 * size_of_val(&*leaves))?;
            budget.spend(20)?;
        }
        let mut patches: Vec<Patch> =
            places.into_iter().map(|(corner, place)| (corner, &leaves[place])).collect();
        let id = self.patch((root.level, root.id), root.corner(), &mut patches, alive, budget)?;
        self.trimmed(Root { id, ..root })
    }

    fn patch(
        &mut self,
        (level, id): (u32, NodeId),
        corner: Cell,
        patches: &mut [Patch],
        alive: bool,
        budget: &Budget,
    ) -> Result<NodeId, LifeError> {
        let Some(&(_, change)) = patches.first() else { return Ok(id) };
        if level == LEAF_LEVEL {
            budget.hold(self.bytes())?;
            budget.spend(300)?;
            let old = self.leaf(id);
            let leaf =
                std::array::from_fn(
                    |row| if alive { old[row] | change[row] } else { old[row] & !change[row] },
                );
            return Ok(self.add_leaf(&leaf));
        }
        let corners = quadrant_corners(corner, level);
        let quadrant_of =
            |&((x, y), _): &Patch| usize::from(x >= corners[3].0) + 2 * usize::from(y >= corners[3].1);
        patches.sort_unstable_by_key(quadrant_of);
        let mut quadrants = self.quadrants(level, id);
        for part in patches.chunk_by_mut(|a, b| quadrant_of(a) == quadrant_of(b)) {
            let i = quadrant_of(&part[0]);
            quadrants[i] = self.patch((level - 1, quadrants[i]), corners[i], part, alive, budget)?;
        }
        Ok(self.join(level, quadrants))
    }

    /// Every live cell, in reading order.
    pub(super) fn cells(&self, root: Root, budget: &Budget) -> Result<Cells, LifeError> {
        let mut cells = Cells::default();
        let (x, y) = root.corner();
        self.read_row(root.level, y, &[(x, root.id)], &mut cells, budget)?;
        Ok(cells)
    }

    /// Reads squares that stand side by side: all their upper halves, then all their lower halves.
    fn read_row(
        &self,
        level: u32,
        y: i64,
        squares: &[(i64, NodeId)],
        cells: &mut Cells,
        budget: &Budget,
    ) -> Result<(), LifeError> {
        cells.reserve(squares.len() as u64, budget)?;
        if level == LEAF_LEVEL {
            for (row, y) in (y..).take(LEAF_SIDE).enumerate() {
                squares.iter().try_for_each(|&(x, id)| {
                    cells.push(Span { x, y, bits: self.leaf(id)[row].into() }, budget)
                })?;
            }
            return Ok(());
        }
        let half = 1 << (level - 1);
        for (west, y) in [(0, y), (2, y + half)] {
            let split = |&(x, id): &(i64, NodeId)| {
                let quadrants = self.quadrants(level, id);
                [(x, quadrants[west]), (x + half, quadrants[west + 1])]
            };
            let halves: Vec<_> = squares.iter().flat_map(split).filter(|&(_, id)| id != EMPTY).collect();
            if !halves.is_empty() {
                self.read_row(level - 1, y, &halves, cells, budget)?;
            }
        }
        Ok(())
    }

    /// Stops at squares that are out of view or no larger than a block, so the work follows the
    /// size of the frame and not that of the pattern.
    pub(super) fn draw(&self, level: u32, id: NodeId, corner: Cell, frame: &mut Frame) {
        for (id, corner) in self.quadrants(level, id).into_iter().zip(quadrant_corners(corner, level)) {
            match level - 1 {
                level if id == EMPTY || !frame.viewport.overlaps(square(corner, level)) => {}
                level if level <= frame.viewport.scale => frame.paint(corner, [1].into_iter()),
                LEAF_LEVEL => frame.paint(corner, self.leaf(id).iter().map(|&row| row.into())),
                level => self.draw(level, id, corner, frame),
            }
        }
    }
}

fn square((left, top): Cell, level: u32) -> Rect {
    let reach = (u64::MAX >> (64 - level)) as i64;
    Rect { left, top, right: left + reach, bottom: top + reach }
}
