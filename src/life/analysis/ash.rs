//! A settled plane, with the proof that it stays so: objects of one velocity form a convoy that
//! repeats as a whole, and the tracks of different convoys never come near each other again.

use super::motion::Motion;
use super::shape::Shape;
use super::sorter::{Object, Sorter};
use crate::life::{Budget, Cell, Cells, LifeError, Rect, Rule, World};

struct Convoy {
    objects: Vec<Object>,
    motion: Motion,
    world: World,
}

impl Convoy {
    fn of(objects: Vec<Object>, rule: Rule, budget: &Budget) -> Result<Option<Self>, LifeError> {
        let mut motions = objects.iter().map(|object| object.track.motion);
        let Some(motion) = motions.next().and_then(|first| motions.try_fold(first, Motion::with)) else {
            return Ok(None);
        };
        let cells = Cells::gather(objects.iter().flat_map(|object| object.cells.iter().copied()), budget)?;
        let convoy = Self { world: World::new(rule, &cells, budget)?, objects, motion };

        // Each object repeats alone, but near neighbours may disturb each other.
        let mut later = convoy.world.clone();
        later.advance(motion.period, budget)?;
        let repeats = later.population() == convoy.world.population()
            && later.cells(budget)?.iter().eq(convoy.cells_at(motion.period.into(), budget)?);
        Ok(repeats.then_some(convoy))
    }

    /// Where the cells are at any time, past or future, if nothing disturbs them.
    fn cells_at(&self, time: i128, budget: &Budget) -> Result<Vec<Cell>, LifeError> {
        let Motion { period, dx, dy } = self.motion;
        let (laps, phase) = (time.div_euclid(period.into()) as i64, time.rem_euclid(period.into()) as u64);
        let mut world = self.world.clone();
        world.advance(phase, budget)?;
        Ok(world.cells(budget)?.iter().map(|(x, y)| (x + dx * laps, y + dy * laps)).collect())
    }
}

pub struct Ash {
    convoys: Vec<Convoy>,
    generation: u64,
    /// The cell that the convoys count from, which keeps their coordinates small enough for floats.
    corner: Cell,
    /// The last generation in which two convoys were near each other.
    last_encounter: u64,
}

impl Ash {
    pub fn of(world: &World, sorter: &mut Sorter) -> Result<Option<Self>, LifeError> {
        let Rect { left, top, .. } = world.extent();
        let shape = Shape::of(world, sorter.budget)?;
        // Islands that only look independent, like the bars of a pulsar, are one at the wider gap.
        for gap in [1, 2] {
            let Some(objects) = sorter.objects(shape.cells(), gap)? else { break };
            let Some(convoys) = convoys(objects, world.rule(), sorter.budget)? else { continue };
            let latest = last_encounter(&convoys, sorter.budget)?;
            let (generation, ago) = (world.generation(), -latest as u64);
            let ash = Self {
                convoys,
                generation,
                corner: (left, top),
                last_encounter: generation.saturating_sub(ago),
            };
            return Ok((latest < 0.0).then_some(ash));
        }
        Ok(None)
    }

    /// The motion of the whole, if it all keeps together.
    pub fn common_motion(&self) -> Option<Motion> {
        if let [only] = &self.convoys[..] { Some(only.motion) } else { None }
    }

    pub fn objects(&self) -> Vec<(Shape, Motion)> {
        self.convoys.iter().flat_map(|convoy| &convoy.objects).map(Object::kind).collect()
    }

    /// The first generation from which `start` is this ash run backwards, and its population then.
    pub fn origin(&self, start: &World, budget: &Budget) -> Result<(u64, u128), LifeError> {
        let (mut unsettled, mut world) = (start.clone(), start.clone());
        let mut settled = if self.foretells(start, budget)? { start.generation() } else { self.generation };
        while settled - unsettled.generation() > 1 {
            world.return_to(&unsettled);
            world.advance((settled - unsettled.generation()) / 2, budget)?;
            if self.foretells(&world, budget)? {
                settled = world.generation();
            } else {
                unsettled = world.clone();
            }
        }
        // A ship that passes close by may strike a spark and leave no trace, so watch each pass.
        world.return_to(&unsettled);
        let mut origin = None;
        loop {
            origin = self
                .foretells(&world, budget)?
                .then(|| origin.unwrap_or((world.generation(), world.population())));
            match origin {
                Some(origin) if world.generation() > self.last_encounter => return Ok(origin),
                _ => world.advance(1, budget)?,
            }
        }
    }

    fn foretells(&self, world: &World, budget: &Budget) -> Result<bool, LifeError> {
        let time = i128::from(world.generation()) - i128::from(self.generation);
        let mut foretold = Vec::new();
        for convoy in &self.convoys {
            foretold.extend(
                convoy.cells_at(time, budget)?.iter().map(|(x, y)| (x + self.corner.0, y + self.corner.1)),
            );
        }
        foretold.sort_by_key(|&(x, y)| (y, x));
        Ok(world.population() == foretold.len() as u128 && world.cells(budget)?.iter().eq(foretold))
    }
}

fn convoys(mut objects: Vec<Object>, rule: Rule, budget: &Budget) -> Result<Option<Vec<Convoy>>, LifeError> {
    let mut convoys = Vec::new();
    while let Some(velocity) = objects.first().map(|object| object.track.motion.reduced()) {
        let alike = objects.extract_if(.., |object| object.track.motion.reduced() == velocity).collect();
        let Some(convoy) = Convoy::of(alike, rule, budget)? else { return Ok(None) };
        convoys.push(convoy);
    }
    Ok(Some(convoys))
}

fn last_encounter(convoys: &[Convoy], budget: &Budget) -> Result<f64, LifeError> {
    let mut latest = f64::MIN;
    for (index, convoy) in convoys.iter().enumerate() {
        for object in convoys[..index].iter().flat_map(|earlier| &earlier.objects) {
            budget.spend(10 * convoy.objects.len() as u64)?;
            let encounters =
                convoy.objects.iter().filter_map(|other| object.track.last_encounter(&other.track));
            latest = encounters.fold(latest, f64::max);
        }
    }
    Ok(latest)
}
