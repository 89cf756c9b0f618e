//! Live cells in transit between files, engines and pictures, packed 64 to a word.

use super::{Budget, LifeError};

/// A cell's column and row; rows count downwards.
pub type Cell = (i64, i64);

/// The plane reaches this far from its centre, which leaves room to subtract any two coordinates.
const REACH: i64 = 1 << 62;

/// Part of a row: bit `i` is the cell at `(x + i, y)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub x: i64,
    pub y: i64,
    pub bits: u64,
}

impl Span {
    fn bounds(self) -> Rect {
        let left = self.x + i64::from(self.bits.trailing_zeros());
        Rect { left, top: self.y, right: self.x + i64::from(self.bits.ilog2()), bottom: self.y }
    }

    /// Cuts the span where columns, counted from `origin`, pass a multiple of `width`. Yields the
    /// number of each piece that has live cells, with those cells.
    pub(super) fn pieces(self, origin: i64, width: u32) -> impl Iterator<Item = (i64, u64)> {
        let first = (self.x - origin).div_euclid(width.into());
        let aligned = u128::from(self.bits) << (self.x - origin).rem_euclid(width.into());
        (0..=64_u32.div_ceil(width))
            .map(move |i| (first + i64::from(i), (aligned >> (i * width)) as u64 & ((1 << width) - 1)))
            .filter(|&(_, bits)| bits != 0)
    }
}

/// The start and length of each run of set bits, lowest first.
pub fn runs(mut bits: u64) -> impl Iterator<Item = (u32, u32)> {
    std::iter::from_fn(move || {
        let start = (bits != 0).then(|| bits.trailing_zeros())?;
        let length = (bits >> start).trailing_ones();
        // Adding the lowest bit carries through the whole run and clears it.
        bits &= bits.wrapping_add(1 << start);
        Some((start, length))
    })
}

/// A rectangle that includes all four of its sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rect {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Rect {
    pub const ORIGIN: Self = Self { left: 0, top: 0, right: 0, bottom: 0 };

    /// Golly's way to centre a box: an even side has its spare cell before the origin.
    pub fn centred(width: u64, height: u64) -> Self {
        let (left, top) = (-((width / 2) as i64), -((height / 2) as i64));
        Self { left, top, right: left + (width - 1) as i64, bottom: top + (height - 1) as i64 }
    }

    /// The bounds of a stack of words whose first bit is the cell `(x, y)`.
    pub(super) fn around<W: Copy + Into<u64>>((x, y): Cell, words: &[W]) -> Option<Self> {
        let top = y + words.iter().position(|&word| word.into() != 0)? as i64;
        let bottom = y + words.iter().rposition(|&word| word.into() != 0)? as i64;
        let bits = words.iter().fold(0, |columns, &word| columns | word.into());
        Some(Self { top, bottom, ..Span { x, y, bits }.bounds() })
    }

    pub fn width(self) -> u64 {
        self.right.abs_diff(self.left) + 1
    }

    pub fn height(self) -> u64 {
        self.bottom.abs_diff(self.top) + 1
    }

    /// The move that would centre this rectangle.
    pub fn offset_to_centre(self) -> Cell {
        let centred = Self::centred(self.width(), self.height());
        (centred.left - self.left, centred.top - self.top)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn meets(self, other: Self) -> bool {
        self.left <= other.right
            && other.left <= self.right
            && self.top <= other.bottom
            && other.top <= self.bottom
    }

    pub fn grown(self, by: i64) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn moved(self, (dx, dy): Cell) -> Self {
        Self { left: self.left + dx, top: self.top + dy, right: self.right + dx, bottom: self.bottom + dy }
    }
}

/// Live cells, all of them on the plane. Spans may come in any order and may overlap, except that
/// those from a `World` come in reading order.
#[derive(Debug, Clone, Default)]
pub struct Cells {
    spans: Vec<Span>,
}

impl Cells {
    pub fn gather(cells: impl IntoIterator<Item = Cell>, budget: &Budget) -> Result<Self, LifeError> {
        let mut gathered = Self::default();
        cells.into_iter().try_for_each(|(x, y)| gathered.push(Span { x, y, bits: 1 }, budget))?;
        Ok(gathered)
    }

    pub fn push(&mut self, span: Span, budget: &Budget) -> Result<(), LifeError> {
        if span.bits == 0 {
            return Ok(());
        }
        if !(-REACH..REACH - i64::from(span.bits.ilog2())).contains(&span.x)
            || !(1 - REACH..=REACH).contains(&span.y)
        {
            return Err(LifeError::OffThePlane);
        }
        self.reserve(1, budget)?;
        self.spans.push(span);
        Ok(())
    }

    /// Checks that this many more spans are affordable, so that a huge run fails before it starts.
    pub fn reserve(&self, spans: u64, budget: &Budget) -> Result<(), LifeError> {
        let total = self.spans.len().saturating_add(spans.try_into().unwrap_or(usize::MAX));
        budget.hold(total.saturating_mul(size_of::<Span>()))?;
        budget.spend(20)
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.spans.iter().flat_map(|&Span { x, y, bits }| {
            runs(bits).flat_map(|(start, length)| start..start + length).map(move |i| (x + i64::from(i), y))
        })
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.spans.iter().map(|span| span.bounds()).reduce(Rect::union)
    }

    pub fn moved(self, (dx, dy): Cell, budget: &Budget) -> Result<Self, LifeError> {
        if (dx, dy) == (0, 0) {
            return Ok(self);
        }
        let mut moved = Self::default();
        for Span { x, y, bits } in self.spans {
            moved.push(Span { x: x.saturating_add(dx), y: y.saturating_add(dy), bits }, budget)?;
        }
        Ok(moved)
    }
}
