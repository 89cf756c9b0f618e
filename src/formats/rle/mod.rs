//! Run-length encoding: `3o` is three live cells, `2b` two dead ones, `$` ends a row and `!` the lot.

mod body;
mod write;

pub use write::write;

use super::Draft;
use super::error::{Cause, Fault};
use super::text::{is_blank, lines, number, split_before, split_line, strip_prefix_any_case, trim};
use crate::life::Budget;

/// Whether a line with no header before it is surely cells and not words.
pub(super) fn looks_like(line: &str, after_comments: bool) -> bool {
    let cells = line.split('!').next().unwrap_or(line);
    let is_digit = |c: char| c.is_ascii_digit();
    cells.chars().all(|c| is_digit(c) || "bo$.A ".contains(c))
        && cells.contains(['o', 'A', 'b'])
        && (after_comments || cells.contains('$') || cells.contains(is_digit) && !cells.contains(' '))
}

/// The text from where a header starts in `line`, if one does. After other words on its line, "x = 1,
/// y = 2" may be prose, so there it counts only if a rule or cells follow it.
pub(super) fn header_in<'a>(text: &'a str, line: &str) -> Option<&'a str> {
    let from = |at: usize| split_before(text, &line[at..]).1;
    let after_size = |key, text| {
        value_of(key, text).map(|size| {
            size.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches(is_separator)
        })
    };
    let is_header = |at: &usize| {
        let Some(rest) = after_size("x", from(*at)).and_then(|rest| after_size("y", rest)) else {
            return false;
        };
        let sample = &rest[..rest.floor_char_boundary(20)];
        *at == 0
            || value_of("rule", rest).is_some()
            || looks_like(sample.split(is_blank).next().unwrap_or(sample), true)
    };
    match value_of("rule", line) {
        Some(_) => Some(from(0)),
        None if line.contains('=') => {
            line.match_indices(['x', 'X']).map(|(at, _)| at).find(is_header).map(from)
        }
        None => None,
    }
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
    let (earlier, joined) = before.split_at(before.rfind(['\r', '\n']).unwrap_or(0));
    lines(earlier).try_for_each(|line| draft.note(line))?;
    // In a paste that lost its line breaks, all the comments stand on the header's line.
    let mut joined = trim(joined);
    while !joined.is_empty() {
        let (comment, rest) = joined.split_at(joined.find(" #").unwrap_or(joined.len()));
        draft.note(comment)?;
        joined = trim(rest);
    }
    let body = read_header(text, &mut draft)?;
    body::read(body, &mut draft, budget)?;
    Ok(draft)
}

/// Returns the text after the header.
fn read_header<'a>(mut text: &'a str, draft: &mut Draft) -> Result<&'a str, Fault<'a>> {
    let (mut width, mut height) = (None, None);
    for _field in ["x", "y", "rule"] {
        text = text.trim_start_matches(is_separator);
        if let Some(value) = value_of("x", text) {
            text = read_size(value, &mut width)?;
        } else if let Some(value) = value_of("y", text) {
            text = read_size(value, &mut height)?;
        } else if let Some(value) = value_of("rule", text) {
            text = read_rule(value, draft)?;
        }
    }
    draft.size = width.zip(height);
    Ok(text.trim_start_matches(is_separator))
}

fn read_size<'a>(text: &'a str, size: &mut Option<u64>) -> Result<&'a str, Fault<'a>> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    *size = Some(number(digits, "a size in the header")?);
    Ok(rest)
}

/// The rule is the rest of the line, or its first word if the cells follow on the same line.
fn read_rule<'a>(text: &'a str, draft: &mut Draft) -> Result<&'a str, Fault<'a>> {
    let line = split_line(text).0;
    let word = line.split(is_blank).next().unwrap_or(line);
    if word.is_empty() {
        return Err(Cause::Expected("a rule after \"rule =\"").at(text));
    }
    let is_count = |next: &str| next.starts_with(|c: char| c.is_ascii_digit()) && !word.ends_with([',', '/']);
    let holds_cells = line.contains(['$', '!']) || is_count(trim(&line[word.len()..]));
    let rule = if holds_cells || draft.set_rule(line).is_err() { word } else { line };
    draft.set_rule(rule.trim_end_matches(is_separator))?;
    Ok(split_before(text, &rule[rule.len()..]).1)
}
