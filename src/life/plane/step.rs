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

use super::quadtree::{Future, Leaves, Nodes, Quadrants, centre};
use super::{EMPTY, LEAF_LEVEL, NodeId, Quadtree, Root};
use crate::life::kernel::Kernel;
use crate::life::{Budget, LifeError};

/// The squares that the kernel advances directly.
const BASE_LEVEL: u32 = LEAF_LEVEL + 1;
const SQUARES_BETWEEN_CHECKS: u32 = 256;
const WORK_OF_A_SQUARE: u64 = 200;

/// One step of 2^`exponent` generations.
pub struct Step<'a> {
    leaves: &'a mut Leaves,
    kernel: &'a Kernel,
    exponent: u32,
    budget: &'a Budget,
    /// The size of each level's table, noted here since deep in the recursion most are out of reach.
    table_bytes: Vec<usize>,
    /// Squares worked out since the budget was last told.
    unchecked: u32,
    /// Once this is set, every future comes out empty and none is remembered.
    stopped: Option<LifeError>,
}

impl<'a> Step<'a> {
    /// The future of `root`.
    pub fn run(
        tree: &'a mut Quadtree,
        root: Root,
        kernel: &'a Kernel,
        exponent: u32,
        budget: &'a Budget,
    ) -> Result<NodeId, LifeError> {
        let quadrants = tree.quadrants(root.level, root.id);
        let Quadtree { leaves, nodes } = tree;
        let table_bytes = nodes.iter().map(Nodes::bytes).collect();
        let mut step = Self { leaves, kernel, exponent, budget, table_bytes, unchecked: 0, stopped: None };
        let future = step.advance(&mut nodes[..(root.level - BASE_LEVEL) as usize], quadrants);
        step.check();
        step.stopped.map_or(Ok(future), Err)
    }

    /// The future of four squares, which are in the last of `tables` or else are leaves.
    ///
    /// It is written out, not looped, so that the squares stay in registers.
    #[inline(always)]
    fn advance(&mut self, tables: &mut [Nodes], [nw, ne, sw, se]: Quadrants) -> NodeId {
        let level = BASE_LEVEL + tables.len() as u32;
        let Some((table, below)) = tables.split_last_mut() else { return self.run_kernel([nw, ne, sw, se]) };
        let (a, b, c, d) = (*table.key(nw), *table.key(ne), *table.key(sw), *table.key(se));
        let north = [a[1], b[0], a[3], b[2]];
        let west = [a[2], a[3], c[0], c[1]];
        let middle = [a[3], b[2], c[1], d[0]];
        let east = [b[2], b[3], d[0], d[1]];
        let south = [c[1], d[0], c[3], d[2]];

        let [nw, ne, sw, se, north, west, middle, east, south] = if level - 2 <= self.exponent {
            table.expect([north, west, middle, east, south]);
            [
                self.future(table, below, nw),
                self.future(table, below, ne),
                self.future(table, below, sw),
                self.future(table, below, se),
                self.future_of(table, below, north),
                self.future_of(table, below, west),
                self.future_of(table, below, middle),
                self.future_of(table, below, east),
                self.future_of(table, below, south),
            ]
        } else {
            [a, b, c, d, north, west, middle, east, south].map(|square| centre(self.leaves, below, square))
        };

        let a = [nw, north, west, middle];
        let b = [north, ne, middle, east];
        let c = [west, middle, sw, south];
        let d = [middle, east, south, se];
        table.expect([b, c, d]);
        let futures = [
            self.future_of(table, below, a),
            self.future_of(table, below, b),
            self.future_of(table, below, c),
            self.future_of(table, below, d),
        ];
        table.intern(futures)
    }

    #[inline(always)]
    fn future_of(&mut self, table: &mut Nodes, below: &mut [Nodes], quadrants: Quadrants) -> NodeId {
        let id = table.intern(quadrants);
        self.future(table, below, id)
    }

    #[inline(always)]
    fn future(&mut self, table: &mut Nodes, below: &mut [Nodes], id: NodeId) -> NodeId {
        match *table.value(id) {
            Future::UNKNOWN => self.work_out(table, below, id),
            Future(known) => known,
        }
    }

    #[inline(never)]
    fn work_out(&mut self, table: &mut Nodes, below: &mut [Nodes], id: NodeId) -> NodeId {
        self.table_bytes[below.len()] = table.bytes();
        self.unchecked += 1;
        if self.unchecked == SQUARES_BETWEEN_CHECKS {
            self.check();
        }
        let future =
            if id == EMPTY || self.stopped.is_some() { EMPTY } else { self.advance(below, *table.key(id)) };
        if self.stopped.is_none() {
            *table.value(id) = Future(future);
        }
        future
    }

    #[inline(never)]
    fn run_kernel(&mut self, quadrants: Quadrants) -> NodeId {
        let generations = 1 << self.exponent.min(BASE_LEVEL - 2);
        self.kernel.vectorised(
            #[inline(always)]
            || {
                let mut square = self.leaves.rows(quadrants);
                self.kernel.advance_square(&mut square, generations);
                self.leaves.add_centre(&square)
            },
        )
    }

    #[cold]
    fn check(&mut self) {
        let work = u64::from(std::mem::take(&mut self.unchecked)) * WORK_OF_A_SQUARE * self.kernel.work();
        let bytes = self.leaves.bytes() + self.table_bytes.iter().sum::<usize>();
        if let Err(error) = self.budget.spend(work).and_then(|()| self.budget.hold(bytes)) {
            self.stopped.get_or_insert(error);
        }
    }
}
