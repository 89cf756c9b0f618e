use num_integer::Integer;

use super::Shape;
use crate::life::{Budget, LifeError, Rect, World};

/// After `period` generations an object is itself again, moved by `(dx, dy)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Motion {
    pub period: u64,
    pub dx: i64,
    pub dy: i64,
}

impl Motion {
    pub const STILL: Self = Self { period: 1, dx: 0, dy: 0 };

    /// How `start` has moved, if `later` has its shape.
    pub(super) fn between(start: &World, later: &World, budget: &Budget) -> Result<Option<Self>, LifeError> {
        let (Some(then), Some(now)) = (start.bounds(), later.bounds()) else { return Ok(None) };
        let (dx, dy) = (now.left - then.left, now.top - then.top);
        let is_same = now == then.moved((dx, dy)) && Shape::of(later, budget)? == Shape::of(start, budget)?;
        Ok(is_same.then_some(Self { period: later.generation() - start.generation(), dx, dy }))
    }

    pub fn moves(self) -> bool {
        (self.dx, self.dy) != (0, 0)
    }

    /// The same velocity in its lowest terms.
    pub fn reduced(self) -> Self {
        let divisor = self.dx.gcd(&self.dy).gcd(&(self.period as i64));
        Self { period: self.period / divisor.unsigned_abs(), dx: self.dx / divisor, dy: self.dy / divisor }
    }

    /// The motion of two objects of one velocity, taken together. `None` if its period is vast.
    pub(super) fn with(self, other: Self) -> Option<Self> {
        let times = other.period / other.period.gcd(&self.period);
        let period = self.period.checked_mul(times).filter(|&period| period < 1 << 40)?;
        Some(Self { period, dx: self.dx * times as i64, dy: self.dy * times as i64 })
    }
}

/// A motion, and a box that travels steadily with it and holds the object in every phase.
#[derive(Debug, Clone, Copy)]
pub(super) struct Track {
    pub motion: Motion,
    /// For x and for y, the lowest and highest coordinate at time zero.
    extents: [(f64, f64); 2],
}

impl Track {
    /// Runs a world until it has its first shape again, if that is within `longest_period`.
    pub fn of(start: &World, longest_period: u64, budget: &Budget) -> Result<Option<Self>, LifeError> {
        let (population, mut world) = (start.population(), start.clone());
        let mut boxes = Vec::from_iter(world.bounds());
        for _ in 0..longest_period {
            world.advance(1, budget)?;
            budget.spend(2_000)?;
            let Some(now) = world.bounds() else { break };
            if now.width() == boxes[0].width()
                && world.population() == population
                && let Some(motion) = Motion::between(start, &world, budget)?
            {
                return Ok(Some(Self::around(&boxes, motion)));
            }
            boxes.push(now);
        }
        Ok(None)
    }

    fn around(boxes: &[Rect], motion: Motion) -> Self {
        let mut track = Self { motion, extents: [(f64::MAX, f64::MIN); 2] };
        let velocity = track.velocity();
        for (time, rect) in boxes.iter().enumerate() {
            for (axis, (low, high)) in
                [(rect.left, rect.right), (rect.top, rect.bottom)].into_iter().enumerate()
            {
                let (extent, travelled) = (&mut track.extents[axis], velocity[axis] * time as f64);
                *extent = (extent.0.min(low as f64 - travelled), extent.1.max(high as f64 - travelled));
            }
        }
        track
    }

    fn velocity(&self) -> [f64; 2] {
        [self.motion.dx, self.motion.dy].map(|distance| distance as f64 / self.motion.period as f64)
    }

    pub fn moved(mut self, (dx, dy): (i64, i64)) -> Self {
        for (extent, distance) in self.extents.iter_mut().zip([dx as f64, dy as f64]) {
            *extent = (extent.0 + distance, extent.1 + distance);
        }
        self
    }

    /// The last time, past or future, at which two tracks of different velocity are near enough to
    /// share a neighbour.
    pub fn last_encounter(&self, other: &Self) -> Option<f64> {
        const NEAR: f64 = 2.5;
        let (mut from, mut until) = (f64::MIN, f64::MAX);
        for axis in 0..2 {
            let (mine, theirs) = (self.extents[axis], other.extents[axis]);
            let (low, high) = (theirs.0 - mine.1 - NEAR, theirs.1 - mine.0 + NEAR);
            let closing = self.velocity()[axis] - other.velocity()[axis];
            if closing != 0.0 {
                let (a, b) = (low / closing, high / closing);
                (from, until) = (from.max(a.min(b)), until.min(a.max(b)));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        (from <= until).then_some(until)
    }
}
