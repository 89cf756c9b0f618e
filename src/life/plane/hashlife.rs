//! A pattern on the plane, and how a run of any length is made from HashLife's steps.

use super::step::Step;
use super::{EMPTY, Quadtree, Root};
use crate::life::kernel::Kernel;
use crate::life::{Budget, Cells, Frame, LifeError, Rect};

/// A run that would fill the memory more often than this is refused.
const MOST_REFILLS: u64 = 256;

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
        let id = Step::run(&mut self.tree, root, kernel, exponent, budget)?;
        self.root = self.tree.trimmed(Root { level: root.level - 1, id })?;
        Ok(())
    }
}
