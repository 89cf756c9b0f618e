//! Sorts cells into objects: pieces that repeat when they are run alone.

use foldhash::HashMap;

use super::motion::{Motion, Track};
use super::shape::{Shape, bounds, islands};
use crate::life::{Budget, Cell, Cells, Edges, LifeError, Rect, Rule, World};

/// A piece that does not repeat takes in its neighbours at these distances, and at last everything.
const REACHES: [i64; 5] = [2, 4, 8, 24, 1 << 32];
/// What was taken in is let go again if it stands alone at one of these distances.
const PARTINGS: [i64; 3] = [8, 4, 2];

pub struct Object {
    pub cells: Vec<Cell>,
    pub track: Track,
}

impl Object {
    pub fn kind(&self) -> (Shape, Motion) {
        (Shape::new(self.cells.clone()), self.track.motion)
    }
}

pub struct Sorter<'a> {
    rule: Rule,
    pub budget: &'a Budget,
    pub longest_period: u64,
    /// Each shape's track from the origin, and the longest period that it was tried for.
    known: HashMap<Shape, (Option<Track>, u64)>,
}

impl<'a> Sorter<'a> {
    pub fn new(rule: Rule, budget: &'a Budget) -> Self {
        Self { rule, budget, longest_period: 1, known: HashMap::default() }
    }

    /// Starts from the islands of cells within `gap` of one another. `None` if some cells never repeat.
    pub fn objects(&mut self, cells: &[Cell], gap: i64) -> Result<Option<Vec<Object>>, LifeError> {
        self.budget.spend(200 * cells.len() as u64)?;
        let mut pieces: Vec<_> =
            islands(cells, gap).into_iter().map(|cells| (bounds(&cells), cells)).collect();
        let mut objects: Vec<(Rect, Object)> = Vec::new();
        while let Some((_, mut cells)) = pieces.pop() {
            let mut track = self.track(&cells)?;
            // The missing part is more likely another fragment than something whole in itself.
            for (reach, whole_too) in REACHES.into_iter().flat_map(|reach| [(reach, false), (reach, true)]) {
                if track.is_some() {
                    break;
                }
                let around = bounds(&cells).grown(reach);
                self.budget.spend(5 * (pieces.len() + objects.len()) as u64)?;
                for (place, piece) in
                    pieces.extract_if(.., |(place, _)| around.meets(*place)).collect::<Vec<_>>()
                {
                    if whole_too || self.track(&piece)?.is_none() {
                        cells.extend(piece);
                    } else {
                        pieces.push((place, piece));
                    }
                }
                let absorbed = objects.extract_if(.., |(place, _)| whole_too && around.meets(*place));
                cells.extend(absorbed.flat_map(|(_, object)| object.cells));
                track = self.track(&cells)?;
            }
            let Some(track) = track else { return Ok(None) };
            objects.push((bounds(&cells), Object { cells, track }));
        }
        let objects = objects.into_iter().map(|(_, object)| object).collect();
        PARTINGS.into_iter().try_fold(objects, |objects, gap| self.parted(objects, gap)).map(Some)
    }

    /// Fragments of different objects may have been taken for one. Its islands then each repeat alone.
    fn parted(&mut self, objects: Vec<Object>, gap: i64) -> Result<Vec<Object>, LifeError> {
        let mut parted = Vec::new();
        for object in objects {
            let place = bounds(&object.cells);
            if place.width().max(place.height()) <= gap as u64 {
                parted.push(object);
                continue;
            }
            self.budget.spend((gap * gap) as u64 * 20 * object.cells.len() as u64)?;
            let parts = islands(&object.cells, gap)
                .into_iter()
                .map(|cells| Ok(self.track(&cells)?.map(|track| Object { cells, track })));
            parted.extend(parts.collect::<Result<Option<Vec<_>>, LifeError>>()?.unwrap_or(vec![object]));
        }
        Ok(parted)
    }

    fn track(&mut self, cells: &[Cell]) -> Result<Option<Track>, LifeError> {
        let (place, shape) = (bounds(cells), Shape::new(cells.to_vec()));
        // A dead edge holds some shapes steady and breaks others.
        let by_an_edge = self
            .rule
            .board
            .filter(|board| board.edges == Edges::Dead && !board.area().contains(place.grown(2)));
        if by_an_edge.is_some() {
            return self.run(self.rule, cells);
        }
        let track = match self.known.get(&shape) {
            Some(&(track, tried)) if track.is_some() || tried >= self.longest_period => track,
            _ => {
                let track = self.run(self.rule.on(None), shape.cells())?;
                self.known.insert(shape, (track, self.longest_period));
                track
            }
        };
        Ok(track.map(|track| track.moved((place.left, place.top))))
    }

    fn run(&self, rule: Rule, cells: &[Cell]) -> Result<Option<Track>, LifeError> {
        let world = World::new(rule, &Cells::gather(cells.iter().copied(), self.budget)?, self.budget)?;
        Track::of(&world, self.longest_period, self.budget)
    }
}
