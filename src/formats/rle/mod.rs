//! Run-length encoding: `3o` is three live cells, `2b` two dead ones, `$` ends a row and `!` the lot.

mod body;
mod write;

pub use write::write;

use super::Draft;
use super::error::{Cause, Fault};
use super::text::{is_blank, lines, number, raw_lines, split_before, strip_prefix_any_case};
use crate::life::Budget;

/// Whether a line with no header before it is surely cells and not words.
pub(super) fn looks_like(line: &str, after_comments: bool) -> bool {
    let cells = line.split('!').next().unwrap_or(line);
    let has_count = cells.contains(|c: char| c.is_ascii_digit());
    cells.chars().all(|c| c.is_ascii_digit() || "bo$.Axyz ".contains(c))
        && cells.contains(['o', 'A', 'b'])
        && (after_comments || cells.contains('$') || has_count && !cells.contains(' '))
}

/// The line from where a header starts, if one does.
pub(super) fn header_in(line: &str) -> Option<&str> {
    if !line.contains('=') {
        return None;
    }
    let two_sizes = |text: &&str| {
        let second = value_of("x", text)
            .map(|size| size.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-' || is_separator(c)));
        second.and_then(|rest| value_of("y", rest)).is_some()
    };
    let starts_line = ["rule", "y"].iter().any(|key| value_of(key, line).is_some());
    line.match_indices(['x', 'X'])
        .map(|(at, _)| &line[at..])
        .find(two_sizes)
        .filter(|_| !starts_line)
        .or(starts_line.then_some(line))
}

/// What follows `key =`.
fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    let value = strip_prefix_any_case(text, key)?.trim_start_matches(is_blank).strip_prefix('=')?;
    Some(value.trim_start_matches(|c| is_blank(c) && c != '\n' && c != '\r'))
}

fn is_separator(c: char) -> bool {
    is_blank(c) || c == ',' || c == '>'
}

pub(super) fn read<'a>(before: &'a str, text: &'a str, budget: &Budget) -> Result<Draft, Fault<'a>> {
    let mut draft = Draft::default();
    lines(before).try_for_each(|line| draft.note(line))?;
    // In a paste that lost its line breaks, all the comments stand on the header's line.
    let joined = raw_lines(before).last().unwrap_or_default();
    if joined.contains(" #") {
        draft = Draft::default();
        let starts = joined.match_indices('#').map(|(at, _)| &joined[at..]);
        starts.map(|rest| rest.split(" #").next().unwrap_or(rest)).try_for_each(|line| draft.note(line))?;
    }
    let body = read_header(text, &mut draft)?;
    body::read(body, &mut draft, budget)?;
    Ok(draft)
}

/// Returns the text after the header.
fn read_header<'a>(mut text: &'a str, draft: &mut Draft) -> Result<&'a str, Fault<'a>> {
    let (mut width, mut height) = (None, None);
    loop {
        text = text.trim_start_matches(is_separator);
        text = if let Some(value) = value_of("x", text) {
            read_size(value, &mut width)?
        } else if let Some(value) = value_of("y", text) {
            read_size(value, &mut height)?
        } else if let Some(value) = value_of("rule", text) {
            read_rule(value, draft)?
        } else {
            draft.size = width.zip(height);
            return Ok(text);
        };
    }
}

fn read_size<'a>(text: &'a str, size: &mut Option<u64>) -> Result<&'a str, Fault<'a>> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    *size = Some(number(digits, "a size in the header")?);
    Ok(rest)
}

/// The rule is the rest of the line, or its first word if the cells follow on the same line.
fn read_rule<'a>(text: &'a str, draft: &mut Draft) -> Result<&'a str, Fault<'a>> {
    let line = raw_lines(text).next().unwrap_or(text);
    let word = line.split(is_blank).next().unwrap_or(line);
    if word.is_empty() {
        return Err(Cause::Expected("a rule after \"rule =\"").at(text));
    }
    let holds_cells = line.contains(['$', '!']) || line.len() > 200;
    let rule = if holds_cells || draft.set_rule(line).is_err() { word } else { line };
    draft.set_rule(rule.trim_end_matches(is_separator))?;
    Ok(split_before(text, &rule[rule.len()..]).1)
}
