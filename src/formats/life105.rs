//! Life 1.05: pictures of dots and stars, each placed by a `#P x y` line.

use super::Draft;
use super::draft::tagged;
use super::error::Fault;
use super::plaintext::Picture;
use super::text::{raw_lines, trim};
use crate::life::Budget;

pub fn read<'a>(text: &'a str, budget: &Budget) -> Result<Draft, Fault<'a>> {
    let (mut draft, mut picture) = (Draft::default(), Picture::default());
    for raw in raw_lines(text) {
        match tagged(trim(raw)) {
            Some(("R", rule)) => draft.set_rule(rule)?,
            Some((tag, _)) if tag.eq_ignore_ascii_case("Life") => {}
            Some(_) => draft.note(trim(raw))?,
            None => picture.add_row(raw, &mut draft.cells, budget)?,
        }
        if let Some(corner) = draft.position.take() {
            picture = Picture::at(corner);
        }
    }
    Picture::check_rows_are_lines(text, &draft.cells)?;
    Ok(Draft { position: Some((0, 0)), ..draft })
}
