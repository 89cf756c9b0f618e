//! The engine for a rectangle of cells, with dead edges or wrapped into a torus.
//!
//! The rectangle is cut into vertical strips. Each word holds 48 of a strip's own cells between
//! two rims copied from its neighbours, so a strip runs eight generations alone, in the cache:
//!
//! ```text
//! bit  0      8                                                56     64
//!      | west |                   own cells                    | east |
//! ```
//!
//! On a torus each strip also has a rim of eight rows above and below.

use super::kernel::{BAND_ROWS, Band, Kernel, Walls, vectorised};
use super::{Budget, Cells, Edges, Frame, LifeError, Rect, Span};

const RIM: u32 = 8;
const STRIP_WIDTH: u32 = 64 - 2 * RIM;

/// A jump of more word-steps than this, some minutes' work, is only made by finding a cycle...
const LONGEST_RUN: u128 = 1 << 41;
/// ...which is given this many, a few seconds' work, to show itself.
const CYCLE_SEARCH: u64 = 1 << 33;

#[derive(Debug, Clone, PartialEq)]
pub struct Grid {
    area: Rect,
    edges: Edges,
    /// The strips one after another. Their rims are empty between passes.
    bands: Vec<Band>,
    bands_per_strip: usize,
}

impl Grid {
    pub fn new(area: Rect, edges: Edges, budget: &Budget) -> Result<Self, LifeError> {
        let rim_bands = if edges == Edges::Wrap { 2 } else { 0 };
        let bands_per_strip = (area.height() as usize).div_ceil(BAND_ROWS) + rim_bands;
        let bands = bands_per_strip * area.width().div_ceil(STRIP_WIDTH.into()) as usize;
        budget.hold(bands * size_of::<Band>())?;
        Ok(Self { area, edges, bands: vec![[0; BAND_ROWS]; bands], bands_per_strip })
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.bands)
    }

    fn strips(&self) -> usize {
        self.bands.len() / self.bands_per_strip
    }

    fn width_of(&self, strip: usize) -> u32 {
        (self.area.width() as u32 - strip as u32 * STRIP_WIDTH).min(STRIP_WIDTH)
    }

    /// The column of the lowest bit in a strip's words.
    fn x_of(&self, strip: usize) -> i64 {
        self.area.left + strip as i64 * i64::from(STRIP_WIDTH) - i64::from(RIM)
    }

    /// Where a strip's own rows lie among all the words.
    fn rows_of(&self, strip: usize) -> std::ops::Range<usize> {
        let first = (strip * self.bands_per_strip + usize::from(self.edges == Edges::Wrap)) * BAND_ROWS;
        first..first + self.area.height() as usize
    }

    /// Makes these cells, which must lie inside, alive or dead.
    pub fn set(&mut self, cells: &Cells, alive: bool) {
        for span in cells.spans() {
            for (strip, bits) in span.pieces(self.area.left, STRIP_WIDTH) {
                let index = self.rows_of(strip as usize).start + (span.y - self.area.top) as usize;
                let word = &mut self.bands.as_flattened_mut()[index];
                *word = if alive { *word | bits << RIM } else { *word & !(bits << RIM) };
            }
        }
    }

    pub fn cells(&self, budget: &Budget) -> Result<Cells, LifeError> {
        let mut cells = Cells::default();
        let strips: Vec<_> =
            (0..self.strips()).map(|strip| (self.x_of(strip), self.words_of(strip))).collect();
        for (row, y) in (self.area.top..=self.area.bottom).enumerate() {
            strips.iter().try_for_each(|&(x, words)| cells.push(Span { x, y, bits: words[row] }, budget))?;
        }
        Ok(cells)
    }

    fn words_of(&self, strip: usize) -> &[u64] {
        &self.bands.as_flattened()[self.rows_of(strip)]
    }

    pub fn population(&self) -> u64 {
        vectorised(
            #[inline(always)]
            || self.bands.as_flattened().iter().map(|word| u64::from(word.count_ones())).sum(),
        )
    }

    pub fn bounds(&self) -> Option<Rect> {
        let strip_bounds = |strip| Rect::around((self.x_of(strip), self.area.top), self.words_of(strip));
        (0..self.strips()).filter_map(strip_bounds).reduce(Rect::union)
    }

    /// The share of bands that differ from those of an earlier copy.
    pub fn share_changed_from(&self, earlier: &Self) -> f64 {
        let differ = |(a, b): &(&Band, &Band)| a.iter().zip(*b).fold(0, |bits, (a, b)| bits | (a ^ b)) != 0;
        self.bands.iter().zip(&earlier.bands).filter(differ).count() as f64 / self.bands.len() as f64
    }

    pub fn draw(&self, frame: &mut Frame) {
        let view = frame.viewport;
        let row = |y: i128| (y - i128::from(self.area.top)).clamp(0, self.area.height().into()) as usize;
        let rows = row(view.y.into())..row(i128::from(view.y) + (i128::from(view.height) << view.scale));
        for strip in 0..self.strips() {
            let corner = (self.x_of(strip), self.area.top + rows.start as i64);
            frame.paint(corner, self.words_of(strip)[rows.clone()].iter().copied());
        }
    }

    /// Advances, skipping whole cycles once the grid repeats. After an error it is part of the way.
    pub fn advance(&mut self, kernel: &Kernel, generations: u64, budget: &Budget) -> Result<(), LifeError> {
        let depth = u64::from(self.depth());
        let pass_work = (self.bands.len() * BAND_ROWS) as u64 * depth * kernel.work();
        let mut passes = generations / depth;
        let too_long = |passes: u64| u128::from(passes) * u128::from(pass_work) > LONGEST_RUN;

        // Brent's method: compare with a snapshot that is renewed at every power of two.
        let mut snapshot: Option<(u64, Vec<Band>)> = None;
        let mut done = 0;
        while passes > 0 {
            budget.spend(pass_work)?;
            self.pass(kernel, depth as u32);
            (passes, done) = (passes - 1, done + 1);
            match &snapshot {
                Some((then, bands)) if *bands == self.bands => passes %= done - then,
                _ if done * pass_work > CYCLE_SEARCH && too_long(passes) => return Err(LifeError::NoCycle),
                _ if done >= 8 && done.is_power_of_two() => snapshot = Some((done, self.bands.clone())),
                _ => {}
            }
        }
        if !generations.is_multiple_of(depth) {
            budget.spend(pass_work / 2)?;
            self.pass(kernel, (generations % depth) as u32);
        }
        Ok(())
    }

    /// The generations in a pass: a rim is only as deep as the cells that it is copied from.
    fn depth(&self) -> u32 {
        match self.edges {
            Edges::Dead => RIM,
            Edges::Wrap => RIM.min(self.width_of(self.strips() - 1)).min(self.area.height() as u32),
        }
    }

    fn pass(&mut self, kernel: &Kernel, generations: u32) {
        let (strips, length, height) = (self.strips(), self.bands_per_strip, self.area.height() as usize);
        if strips == 1 && self.edges == Edges::Dead {
            let walls = self.walls(0);
            return kernel.advance(&mut self.bands, generations, walls);
        }
        // Strips advance in place from west to east, so the old cells of two must be kept aside.
        let (mut west, first) = match self.edges {
            Edges::Dead => (vec![[0; BAND_ROWS]; length], vec![[0; BAND_ROWS]; length]),
            Edges::Wrap => (self.bands[(strips - 1) * length..].to_vec(), self.bands[..length].to_vec()),
        };
        for index in 0..strips {
            let (width, west_width) = (self.width_of(index), self.width_of((index + strips - 1) % strips));
            let (walls, wraps) = (self.walls(index), self.edges == Edges::Wrap);
            let (strip, rest) = self.bands[index * length..].split_at_mut(length);
            let east = rest.get(..length).unwrap_or(&first);
            if !vectorised(
                #[inline(always)]
                || fill_rims(strip, width, (&mut west, west_width), east),
            ) {
                continue;
            }
            if wraps {
                let rows = strip.as_flattened_mut();
                let depth = generations as usize;
                rows.copy_within(BAND_ROWS + height - depth..BAND_ROWS + height, BAND_ROWS - depth);
                rows.copy_within(BAND_ROWS..BAND_ROWS + depth, BAND_ROWS + height);
            }
            kernel.advance(strip, generations, walls);
            let rows = strip.as_flattened_mut();
            vectorised(
                #[inline(always)]
                || rows.iter_mut().for_each(|word| *word &= own_cells(width)),
            );
            if wraps {
                rows[..BAND_ROWS].fill(0);
                rows[BAND_ROWS + height..].fill(0);
            }
        }
    }

    fn walls(&self, strip: usize) -> Walls {
        if self.edges == Edges::Wrap {
            return Walls::NONE;
        }
        let bits_before = |x: i64| ((1_u128 << (x - self.x_of(strip)).clamp(0, 64)) - 1) as u64;
        let last_row = (self.area.height() as usize - 1) % BAND_ROWS;
        Walls {
            columns: bits_before(self.area.right + 1) & !bits_before(self.area.left),
            last_band: std::array::from_fn(|row| if row <= last_row { u64::MAX } else { 0 }),
        }
    }
}

fn own_cells(width: u32) -> u64 {
    ((1 << width) - 1) << RIM
}

/// Copies the neighbours' cells into a strip's rims, and leaves its own in `west` for the next
/// strip. Returns whether there is any life to advance.
#[inline(always)]
fn fill_rims(strip: &mut [Band], width: u32, (west, west_width): (&mut [Band], u32), east: &[Band]) -> bool {
    let mut life = 0;
    for ((word, west), east) in
        strip.as_flattened_mut().iter_mut().zip(west.as_flattened_mut()).zip(east.as_flattened())
    {
        let own = *word;
        *word = *west >> west_width | own | east << width;
        *west = own;
        life |= *word;
    }
    life != 0
}
