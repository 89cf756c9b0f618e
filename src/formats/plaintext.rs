//! Plaintext (`.cells`): a picture of dots and `O`s under comments that start with `!`.

use std::iter::repeat_n;

use super::error::{Cause, Fault};
use super::text::{lines, raw_lines, split_before, strip_prefix_any_case, trim};
use super::{About, Draft, FormatError, check_size};
use crate::life::{Budget, Cell, Cells, Rule, Span, World};

const ALIVE: [char; 4] = ['O', '*', 'o', 'X'];

/// Whether text with no `!Name:` is surely a picture of cells, and not an "ooo" or a "...".
pub(super) fn looks_like(text: &str) -> bool {
    let is_row = |line: &str| line.chars().all(|c| c == '.' || ALIVE.contains(&c));
    lines(text).next().is_some_and(is_row) && text.contains(ALIVE) && text.contains(['.', 'O', '*'])
}

pub(super) fn read<'a>(text: &'a str, budget: &Budget) -> Result<Draft, Fault<'a>> {
    let mut draft = Draft::default();
    let (mut y, mut first_indent) = (0, None);
    for raw in raw_lines(text) {
        let line = trim(raw);
        if let Some(comment) = line.strip_prefix('!') {
            read_comment(comment.trim(), &mut draft);
        } else if line.starts_with('#') {
            draft.note(line)?;
        } else if line.is_empty() {
            y += i64::from(first_indent.is_some());
        } else {
            // Indenting every row is harmless, but uneven blanks may stand for dead cells.
            let indent = split_before(raw, line).0.chars().count();
            if *first_indent.get_or_insert(indent) != indent {
                return Err(Cause::UnevenRows.at(line));
            }
            read_row(line, (0, y), &mut draft.cells, budget)?;
            y += 1;
        }
    }
    Ok(draft)
}

fn read_comment(comment: &str, draft: &mut Draft) {
    let field = |key, known: &Option<String>| strip_prefix_any_case(comment, key).filter(|_| known.is_none());
    if let Some(name) = field("Name:", &draft.about.name) {
        draft.about.name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    } else if let Some(author) = field("Author:", &draft.about.author) {
        draft.about.author = Some(author.trim().to_owned());
    } else if !comment.is_empty() {
        draft.add_comment(comment);
    }
}

pub(super) fn read_row<'a>(
    row: &'a str,
    (x, y): Cell,
    cells: &mut Cells,
    budget: &Budget,
) -> Result<(), Fault<'a>> {
    if let Some(stray) = row.chars().find(|c| *c != '.' && !ALIVE.contains(c)) {
        return Err(Cause::NotACell(stray).at(row));
    }
    for (offset, chunk) in (0..).step_by(64).zip(row.as_bytes().chunks(64)) {
        let bits = chunk.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell != b'.'));
        cells.push(Span { x: x.saturating_add(offset), y, bits }, budget)?;
    }
    Ok(())
}

/// What a plaintext file under this rule would leave out, other than its place and generation.
pub fn loss(rule: Rule) -> Option<String> {
    let lost = match (rule.on(None) == Rule::LIFE, rule.board.is_none()) {
        (true, true) => return None,
        (true, false) => "board",
        (false, true) => "rule",
        (false, false) => "rule and the board",
    };
    Some(format!("Plaintext holds only a shape, so the {lost} of {rule} will be lost. RLE keeps everything."))
}

pub fn write(world: &World, about: &About, budget: &Budget) -> Result<String, FormatError> {
    // The name is always there: it is what marks a file with no live cell as a pattern.
    let mut file = String::new();
    let about = About { name: Some(about.name.clone().unwrap_or_default()), ..about.clone() };
    about.write(["!Name: ", "!Author: ", "!"], &mut file);
    let Some(bounds) = world.bounds() else { return Ok(file) };
    check_size(((bounds.width() + 1) as usize).saturating_mul(bounds.height() as usize))?;

    let width = bounds.width() as usize;
    let blank_row: Vec<u8> = repeat_n(b'.', width).chain([b'\n']).collect();
    let mut picture = blank_row.repeat(bounds.height() as usize);
    for (x, y) in world.cells(budget)?.iter() {
        picture[(y - bounds.top) as usize * (width + 1) + (x - bounds.left) as usize] = b'O';
    }
    Ok(file + &String::from_utf8_lossy(&picture))
}
