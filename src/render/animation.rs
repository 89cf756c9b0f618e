//! Which frames an animation shows. A pattern that repeats gets exactly one period, so that the
//! picture loops without a jump.

use super::Layout;
use crate::life::{Budget, Fate, Frame, LifeError, Motion, Rect, Viewport, World};

const SIDE: u32 = 512;
const MOST_FRAMES: u64 = 256;
/// For a pattern that is not known to repeat.
const USUAL_FRAMES: u64 = 100;
/// How much of a gun's streams is shown, and the generations that they take to get so far at worst.
const STREAM_CELLS: i64 = 10;
const STREAM_GENERATIONS: u64 = 1024;

pub struct Animation {
    pub(super) layout: Layout,
    pub(super) frames: Vec<Frame>,
    pub(super) hundredths_a_frame: u16,
}

impl Animation {
    pub fn of(start: &World, budget: &Budget) -> Result<Self, LifeError> {
        let (mut world, mut area) = (start.clone(), None);
        let motion = match Fate::at_a_glance(start, budget)? {
            Fate::Repeats(motion) => motion,
            Fate::Gun { period } => {
                area = Some(start.extent().grown(STREAM_CELLS));
                let stream = start.extent().width().max(start.extent().height()) * 8 + STREAM_GENERATIONS;
                world.advance(stream.next_multiple_of(period), budget)?;
                Motion { period, ..Motion::STILL }
            }
            _ => Motion { period: USUAL_FRAMES, ..Motion::STILL },
        };
        let area = area.map_or_else(|| swept_area(&world, motion, budget), Ok)?;
        let view = Viewport::fitting(area, SIDE);
        let mut frames = Vec::new();
        follow(&world, motion, budget, |world, (dx, dy)| {
            frames.push(world.frame(Viewport { x: view.x + dx, y: view.y + dy, ..view }));
        })?;
        Ok(Self { layout: Layout::new(view, start.rule().is_hexagonal()), frames, hundredths_a_frame: 15 })
    }

    /// Slow enough to follow each cell.
    pub fn slowed(self) -> Self {
        Self { hundredths_a_frame: 50, ..self }
    }
}

/// Everything that a camera moving with the pattern sees during one period.
fn swept_area(start: &World, motion: Motion, budget: &Budget) -> Result<Rect, LifeError> {
    if let Some(board) = start.rule().board {
        return Ok(board.area());
    }
    let mut area = start.extent();
    follow(start, motion, budget, |world, (dx, dy)| {
        area = world.bounds().map_or(area, |bounds| area.union(bounds.moved((-dx, -dy))));
    })?;
    Ok(area.grown(1))
}

/// Visits evenly spaced generations of one period, each with how far the pattern has moved by then.
fn follow(
    start: &World,
    motion: Motion,
    budget: &Budget,
    mut visit: impl FnMut(&World, (i64, i64)),
) -> Result<(), LifeError> {
    let (mut world, mut elapsed) = (start.clone(), 0);
    let frames = motion.period.min(MOST_FRAMES);
    for frame in 0..frames {
        let due = frame * motion.period / frames;
        world.advance(due - elapsed, budget)?;
        budget.check_time()?;
        elapsed = due;
        let so_far = |distance: i64| distance * frame as i64 / frames as i64;
        visit(&world, (so_far(motion.dx), so_far(motion.dy)));
    }
    Ok(())
}
