//! Gosper's HashLife. Nothing travels faster than a cell a generation, so a square 2^n wide decides
//! what its centre holds 2^(n-2) generations later. That *future* is worked out once for each
//! distinct square, from the futures of smaller ones:
//!
//! ```text
//! . . . .
//! . . . .   nine overlapping   . . .   four overlapping   . .
//! . . . .   squares advance    . . .   squares advance    . .
//! . . . .   ------------->     . . .   ------------->
//! ```
//!
//! For a shorter step, the large squares take plain centres in the first half and let no time pass.

use super::quadtree::{Future, Quadrants};
use super::{EMPTY, LEAF_LEVEL, NodeId, Quadtree, Root};
use crate::life::kernel::Kernel;
use crate::life::{Budget, Cells, Frame, LifeError, Rect};

/// The squares that the kernel advances directly.
const BASE_LEVEL: u32 = LEAF_LEVEL + 1;
/// A run that would fill the memory more often than this is refused.
const MOST_REFILLS: u64 = 256;
const SQUARES_BETWEEN_CHECKS: u32 = 256;

#[derive(Debug)]
pub struct Plane {
    tree: Quadtree,
    root: Root,
    /// The futures in the tree look at most 2^`exponent` generations ahead.
    exponent: u32,
}

/// A copy holds the cells alone, without the squares and futures met on the way to them.
impl Clone for Plane {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    /// Keeps what this plane has learned, so the source must follow the same rule.
    fn clone_from(&mut self, source: &Self) {
        self.root =
            if source.root.id == EMPTY { Root::EMPTY } else { self.tree.import(&source.tree, source.root) };
    }
}

impl Default for Plane {
    fn default() -> Self {
        Self { tree: Quadtree::default(), root: Root::EMPTY, exponent: 0 }
    }
}

impl Plane {
    pub fn from_tree(mut tree: Quadtree, root: Root) -> Result<Self, LifeError> {
        Ok(Self { root: tree.trimmed(root)?, tree, exponent: 0 })
    }

    pub fn tree(&self) -> (&Quadtree, Root) {
        (&self.tree, self.root)
    }

    pub fn population(&self) -> u128 {
        self.tree.population(self.root)
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.tree.bounds(self.root)
    }

    pub fn cells(&self, budget: &Budget) -> Result<Cells, LifeError> {
        self.tree.cells(self.root, budget)
    }

    pub fn set(&mut self, cells: &Cells, alive: bool, budget: &Budget) -> Result<(), LifeError> {
        self.root = self.tree.set(self.root, cells, alive, budget)?;
        Ok(())
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.tree.draw(self.root.level, self.root.id, self.root.corner(), frame);
    }

    pub fn distinct_leaves(&self) -> u64 {
        self.tree.distinct_leaves(self.root)
    }

    /// Advances by powers of two, largest first. After an error it is part of the way.
    ///
    /// A step that fills the memory is abandoned and the garbage dropped. Steps then start again
    /// from one generation and double, until they are as long as the memory allows.
    pub fn advance(
        &mut self,
        kernel: &Kernel,
        mut generations: u64,
        budget: &Budget,
    ) -> Result<(), LifeError> {
        let (mut longest, mut growing, mut fresh) = (u64::BITS, false, false);
        while generations > 0 {
            let exponent = generations.ilog2().min(longest);
            match self.step(kernel, exponent, budget) {
                Ok(()) => {
                    generations -= 1 << exponent;
                    longest += u32::from(growing);
                    fresh = false;
                }
                Err(full @ LifeError::OutOfMemory { .. }) => {
                    *self = self.clone();
                    if longest == u64::BITS {
                        (longest, growing) = (0, true);
                    } else if generations >> exponent > MOST_REFILLS || (fresh && exponent == 0) {
                        return Err(full);
                    } else if fresh {
                        (longest, growing) = (exponent - 1, false);
                    }
                    fresh = true;
                }
                Err(other) => return Err(other),
            }
        }
        Ok(())
    }

    fn step(&mut self, kernel: &Kernel, exponent: u32, budget: &Budget) -> Result<(), LifeError> {
        if exponent != self.exponent {
            self.tree.forget_futures_above(exponent.min(self.exponent) + 2);
            self.exponent = exponent;
        }
        // Two spare levels: one for the pattern to grow into, and one that the future leaves out.
        let mut root = self.root;
        while root.level < self.root.level.max(exponent + 1) + 2 {
            root = self.tree.expanded(root);
        }
        let mut step = Step { tree: &mut self.tree, kernel, budget, exponent, unchecked: 0, stopped: None };
        let id = step.future(root.level, root.id);
        step.check();
        step.stopped.map_or(Ok(()), Err)?;
        self.root = self.tree.trimmed(Root { level: root.level - 1, id })?;
        Ok(())
    }
}

/// One step of 2^`exponent` generations.
struct Step<'a> {
    tree: &'a mut Quadtree,
    kernel: &'a Kernel,
    budget: &'a Budget,
    exponent: u32,
    /// Squares worked out since the budget was last told.
    unchecked: u32,
    /// Once this is set, every future comes out empty and none is remembered.
    stopped: Option<LifeError>,
}

impl Step<'_> {
    #[inline(always)]
    fn future(&mut self, level: u32, id: NodeId) -> NodeId {
        match *self.tree.table(level).value(id) {
            Future::UNKNOWN => self.work_out(level, id),
            Future(known) => known,
        }
    }

    fn work_out(&mut self, level: u32, id: NodeId) -> NodeId {
        self.unchecked += 1;
        if self.unchecked == SQUARES_BETWEEN_CHECKS {
            self.check();
        }
        if self.stopped.is_some() {
            return EMPTY;
        }
        let quadrants = self.tree.quadrants(level, id);
        let future = match level {
            _ if id == EMPTY => EMPTY,
            BASE_LEVEL => self.run_kernel(quadrants),
            _ => self.recurse(level, quadrants),
        };
        if self.stopped.is_none() {
            *self.tree.table(level).value(id) = Future(future);
        }
        future
    }

    #[inline(always)]
    fn recurse(&mut self, level: u32, [nw, ne, sw, se]: Quadrants) -> NodeId {
        let below = level - 1;
        let [a, b, c, d] = [nw, ne, sw, se].map(|id| self.tree.quadrants(below, id));
        let north = [a[1], b[0], a[3], b[2]];
        let west = [a[2], a[3], c[0], c[1]];
        let middle = [a[3], b[2], c[1], d[0]];
        let east = [b[2], b[3], d[0], d[1]];
        let south = [c[1], d[0], c[3], d[2]];

        let nine = if level - 2 <= self.exponent {
            let [north, west, middle, east, south] =
                self.tree.table(below).intern_all([north, west, middle, east, south]);
            self.futures(below, [nw, north, ne, west, middle, east, sw, south, se])
        } else {
            [a, north, b, west, middle, east, c, south, d].map(|square| self.tree.centre(below, square))
        };
        let four = self
            .tree
            .table(below)
            .intern_all([0, 1, 3, 4].map(|i| [nine[i], nine[i + 1], nine[i + 3], nine[i + 4]]));
        let futures = self.futures(below, four);
        self.tree.table(below).intern(&futures)
    }

    #[inline(always)]
    fn futures<const N: usize>(&mut self, level: u32, mut squares: [NodeId; N]) -> [NodeId; N] {
        for square in &mut squares {
            *square = self.future(level, *square);
        }
        squares
    }

    #[inline(never)]
    fn run_kernel(&mut self, quadrants: Quadrants) -> NodeId {
        let generations = 1 << self.exponent.min(BASE_LEVEL - 2);
        self.kernel.vectorised(
            #[inline(always)]
            || {
                let mut square = self.tree.rows(quadrants);
                self.kernel.advance_square(&mut square, generations);
                self.tree.add_centre(square.as_flattened())
            },
        )
    }

    #[cold]
    fn check(&mut self) {
        let work = u64::from(std::mem::take(&mut self.unchecked)) * 200 * self.kernel.work();
        if let Err(error) = self.budget.spend(work).and_then(|()| self.tree.check_size(self.budget)) {
            self.stopped.get_or_insert(error);
        }
    }
}
