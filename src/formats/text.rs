//! Lines and numbers as they arrive from editors, mail and web pages.

use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use super::error::{Cause, Fault};

/// White space, and the invisible characters that web pages put in long lines.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{ad}' | '\u{1a}')
}

/// Lines that end in LF, CR or CRLF, with their indentation.
pub fn raw_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Splits off the rest of the line.
pub fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()))
}

/// A line without its indentation, quotation marks (`>`) and trailing blanks.
pub fn trim(line: &str) -> &str {
    line.trim_start_matches(|c| is_blank(c) || c == '>').trim_end_matches(is_blank)
}

/// The trimmed lines that are not blank.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    raw_lines(text).map(trim).filter(|line| !line.is_empty())
}

/// Splits `whole` where `piece`, a slice of it, starts.
pub fn split_before<'a>(whole: &'a str, piece: &str) -> (&'a str, &'a str) {
    whole.split_at(piece.as_ptr().addr() - whole.as_ptr().addr())
}

pub fn line_number(whole: &str, piece: &str) -> usize {
    let before = split_before(whole, piece).0;
    raw_lines(before).count() + before.len() - before.trim_end_matches('\r').len()
}

pub fn strip_prefix_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}

pub fn number<'a, T: FromStr<Err = ParseIntError>>(
    text: &'a str,
    expected: &'static str,
) -> Result<T, Fault<'a>> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Cause::HugeNumber.at(text),
        _ => Cause::Expected(expected).at(text),
    })
}

/// Exactly `N` numbers, separated by blanks or commas.
pub fn numbers<'a, T, const N: usize>(text: &'a str, expected: &'static str) -> Result<[T; N], Fault<'a>>
where
    T: FromStr<Err = ParseIntError> + Copy + Default,
{
    let mut words = text.split(|c| is_blank(c) || c == ',').filter(|word| !word.is_empty());
    let mut numbers = [T::default(); N];
    for slot in &mut numbers {
        *slot = number(words.next().unwrap_or(&text[..0]), expected)?;
    }
    words.next().map_or(Ok(numbers), |extra| Err(Cause::Expected(expected).at(extra)))
}
