//! Plaintext (`.cells`): a picture of dots and `O`s under comments that start with `!`.

use std::iter::repeat_n;

use super::error::{Cause, Fault};
use super::text::{lines, raw_lines, split_before, strip_prefix_any_case, trim};
use super::{About, Draft, FormatError, check_size};
use crate::life::{Budget, Cell, Cells, Rule, Span, World};

const ALIVE: [char; 4] = ['O', '*', 'o', 'X'];

/// Whether text with no `!Name:` is surely a picture of cells, and not an "ooo" or a "...".
pub(super) fn looks_like(text: &str) -> bool {
    let is_row = |line: &str| line.chars().all(is_cell);
    lines(text).next().is_some_and(is_row) && text.contains(ALIVE) && text.contains(['.', 'O', '*'])
}

pub(super) fn read<'a>(text: &'a str, budget: &Budget) -> Result<Draft, Fault<'a>> {
    let (mut draft, mut picture) = (Draft::default(), Picture::default());
    for raw in raw_lines(text) {
        let line = trim(raw);
        if line.starts_with("!Name:") && picture.indent.is_some() {
            return Err(Cause::SecondPattern.at(line));
        } else if let Some(comment) = line.strip_prefix('!') {
            read_comment(comment.trim(), &mut draft)?;
        } else if line.starts_with('#') {
            draft.note(line)?;
        } else {
            picture.add_row(raw, &mut draft.cells, budget)?;
        }
    }
    Picture::check_rows_are_lines(text, &draft.cells)?;
    Ok(draft)
}

fn read_comment<'a>(comment: &'a str, draft: &mut Draft) -> Result<(), Fault<'a>> {
    let field = |key| strip_prefix_any_case(comment, key).map(str::trim);
    if let Some(name) = field("Name:").filter(|_| draft.about.name.is_none()) {
        draft.about.name = Some(name.to_owned()).filter(|name| !name.is_empty());
    } else if let Some(author) = field("Author:").filter(|_| draft.about.author.is_none()) {
        draft.about.author = Some(author.to_owned());
    } else if let Some(rule) = field("Rule:") {
        // As in "B36/S23 (HighLife)".
        draft.set_rule(rule.split_once(" (").map_or(rule, |(rule, _)| rule))?;
    } else if !comment.is_empty() {
        draft.add_comment(comment);
    }
    Ok(())
}

/// Rows of dots and stars, as they are read one under another.
#[derive(Default)]
pub(super) struct Picture {
    next_row: Cell,
    /// That of the first row, once there is one.
    indent: Option<usize>,
}

impl Picture {
    pub fn at(corner: Cell) -> Self {
        Self { next_row: corner, indent: None }
    }

    pub fn add_row<'a>(
        &mut self,
        line: &'a str,
        cells: &mut Cells,
        budget: &Budget,
    ) -> Result<(), Fault<'a>> {
        let (row, (x, y)) = (trim(line), self.next_row);
        if let Some(stray) = row.chars().find(|c| !is_cell(*c)) {
            return Err(Cause::NotACell(stray).at(row));
        }
        // Indenting every row is harmless, but uneven blanks may stand for dead cells.
        let indent = split_before(line, row).0.chars().count();
        if !row.is_empty() && *self.indent.get_or_insert(indent) != indent {
            return Err(Cause::UnevenRows.at(row));
        }
        for (offset, chunk) in (0..).step_by(64).zip(row.as_bytes().chunks(64)) {
            let bits = chunk.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell != b'.'));
            cells.push(Span { x: x.saturating_add(offset), y, bits }, budget)?;
        }
        self.next_row.1 = y.saturating_add(self.indent.is_some().into());
        Ok(())
    }

    /// A paste that lost its line breaks is one long comment, which would pass for an empty pattern.
    pub fn check_rows_are_lines<'a>(text: &'a str, cells: &Cells) -> Result<(), Fault<'a>> {
        let is_row = |word: &&str| word.chars().all(is_cell) && word.contains(['O', '*']);
        match text.split_whitespace().next_back().filter(is_row) {
            Some(row) if cells.spans().is_empty() => {
                Err(Cause::Expected("each row on a line of its own").at(row))
            }
            _ => Ok(()),
        }
    }
}

fn is_cell(c: char) -> bool {
    c == '.' || ALIVE.contains(&c)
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
    let mut about = About { name: Some(about.name.clone().unwrap_or_default()), ..about.clone() };
    // A remark about a rule must not be read back as the rule.
    let is_like_a_rule = |comment: &&mut String| strip_prefix_any_case(comment.trim(), "Rule:").is_some();
    about.comments.iter_mut().filter(is_like_a_rule).for_each(|comment| *comment = format!("({comment})"));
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
