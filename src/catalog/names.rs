//! Recognises a classic in any phase, position and orientation.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::{Classic, Kind, ample};
use crate::life::{LifeError, Rule, Shape};

/// No classic has more cells, so no larger pattern need be looked up.
pub const MOST_CELLS: u128 = 5_000;

type Index = HashMap<(Rule, Shape), &'static Classic>;

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index::default();
    Classic::all()
        .iter()
        .try_for_each(|classic| add(classic, &mut index))
        .expect("built-in patterns are tested");
    index
});

fn add(classic: &'static Classic, index: &mut Index) -> Result<(), LifeError> {
    let (mut world, budget) = (classic.pattern.world.clone(), ample());
    let is_gun = classic.entry.kind == Kind::Gun;
    // A gun's first period may differ from the rest, as its first glider forms.
    for _ in 0..classic.entry.period.unwrap_or(1) * if is_gun { 2 } else { 1 } {
        let shape = Shape::of(&world, &budget)?;
        for shape in is_gun.then(|| without_gliders(&shape)).into_iter().chain([shape]) {
            index.entry((world.rule().on(None), shape)).or_insert(classic);
        }
        world.advance(1, &budget)?;
    }
    Ok(())
}

pub fn recognise(rule: Rule, shape: &Shape) -> Option<&'static Classic> {
    shape.orientations(rule.is_hexagonal()).find_map(|shape| INDEX.get(&(rule.on(None), shape))).copied()
}

/// The classic gun that this would be without its gliders, wherever they are heading.
pub fn recognise_gun(rule: Rule, shape: &Shape) -> Option<&'static Classic> {
    recognise(rule, &without_gliders(shape)).filter(|classic| classic.entry.kind == Kind::Gun)
}

fn without_gliders(shape: &Shape) -> Shape {
    static GLIDERS: LazyLock<Vec<Shape>> = LazyLock::new(|| {
        let phases = [[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)], [(0, 0), (2, 0), (1, 1), (2, 1), (1, 2)]];
        phases
            .map(|cells| Shape::new(cells.to_vec()))
            .iter()
            .flat_map(|phase| phase.orientations(false))
            .collect()
    });
    let mut islands = shape.islands(1);
    islands.retain(|island| island.len() != 5 || !GLIDERS.contains(&Shape::new(island.clone())));
    Shape::new(islands.concat())
}
