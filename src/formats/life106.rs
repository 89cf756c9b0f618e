//! Life 1.06: the `x y` of one live cell on each line.

use super::Draft;
use super::error::{Cause, Fault};
use super::text::{lines, numbers};
use crate::life::{Budget, Span};

pub fn read<'a>(text: &'a str, budget: &Budget) -> Result<Draft, Fault<'a>> {
    let mut draft = Draft { position: Some((0, 0)), ..Draft::default() };
    let mut lines = lines(text);
    if let Some(header) = lines.next().filter(|header| header.len() > "#Life 1.06".len()) {
        return Err(Cause::Expected("each cell on a line of its own").at(header));
    }
    for line in lines {
        if line.starts_with('#') {
            draft.note(line)?;
        } else {
            let [x, y] = numbers(line, "a cell, as x and y")?;
            draft.cells.push(Span { x, y, bits: 1 }, budget)?;
        }
    }
    Ok(draft)
}
