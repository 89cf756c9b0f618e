//! Life 1.05: pictures of dots and stars, each placed by a `#P x y` line.

use super::draft::tagged;
use super::error::Fault;
use super::text::{numbers, raw_lines, trim};
use super::{Draft, plaintext};
use crate::life::Budget;

pub fn read<'a>(text: &'a str, budget: &Budget) -> Result<Draft, Fault<'a>> {
    let mut draft = Draft { position: Some((0, 0)), ..Draft::default() };
    let (mut x, mut y, mut in_picture) = (0, 0, false);
    for line in raw_lines(text).map(trim) {
        match tagged(line) {
            Some(("P", position)) => {
                ([x, y], in_picture) = (numbers(position, "a position, x and y")?, false);
            }
            Some(("R", rule)) => draft.set_rule(rule)?,
            Some((tag, _)) if tag.eq_ignore_ascii_case("Life") => {}
            Some(_) => draft.note(line)?,
            None if line.is_empty() && !in_picture => {}
            None => {
                plaintext::read_row(line, (x, y), &mut draft.cells, budget)?;
                (y, in_picture) = (y.saturating_add(1), true);
            }
        }
    }
    Ok(draft)
}
