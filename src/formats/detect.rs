//! Finds the one pattern in a text, and tells its format.
//!
//! A format that announces itself, by a header or a first line, is found amid any prose. One that
//! does not must make up the whole text or the whole of a code block, so that words are never taken
//! for cells.

use super::error::{Cause, Fault};
use super::text::{lines, split_before, split_line, strip_prefix_any_case};
use super::{apgcode, plaintext, rle};

/// As in `[code=rle]`.
const LONGEST_TAG: usize = 40;

pub enum Found<'a> {
    /// The text before the header, and the text from it on.
    Rle(&'a str, &'a str),
    Plaintext(&'a str),
    Life105(&'a str),
    Life106(&'a str),
    Macrocell(&'a str),
    Apgcode(&'a str),
}

pub fn find(text: &str) -> Result<Found<'_>, Fault<'_>> {
    let first_line = lines(text).next().ok_or(Cause::Empty)?;
    if text.contains('\0') {
        return Err(Cause::Binary.into());
    }
    if ["<!doctype", "<html", "<?xml", "<svg"]
        .iter()
        .any(|tag| strip_prefix_any_case(first_line, tag).is_some())
    {
        return Err(Cause::WebPage.at(first_line));
    }
    let parts = split_at_code_blocks(text);
    let mut found = None;
    for (index, &part) in parts.iter().enumerate() {
        let is_prose = parts.len() > 1 && index % 2 == 0;
        let Some(pattern) = announced(part)?.or_else(|| unannounced(part).filter(|_| !is_prose)) else {
            continue;
        };
        if found.replace(pattern).is_some() {
            return Err(Cause::SecondPattern.at(lines(part).next().unwrap_or(part)));
        }
    }
    found.ok_or_else(|| {
        Cause::NotAPattern.at(lines(text).find(|line| !line.starts_with('#')).unwrap_or(first_line))
    })
}

/// The text outside and inside Markdown fences and `[code]` tags, by turns.
fn split_at_code_blocks(text: &str) -> Vec<&str> {
    let (mut parts, mut rest) = (Vec::new(), text);
    if ['`', '~', '['].iter().any(|&mark| text.contains(mark)) {
        for mut line in lines(text) {
            while let Some((marker, after)) = block_marker(line, parts.len() % 2 == 1) {
                parts.push(split_before(rest, marker).0);
                (rest, line) = (split_before(text, after).1, after);
            }
        }
    }
    parts.push(rest);
    parts
}

/// The line from its first marker on, and the line after that marker.
fn block_marker(line: &str, inside: bool) -> Option<(&str, &str)> {
    if let Some(rest) = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~")) {
        let rest = rest.trim_start_matches(['`', '~']);
        let is_language = rest.trim().chars().all(|c| c.is_ascii_alphanumeric());
        return Some((line, if is_language { &rest[rest.len()..] } else { rest }));
    }
    if line.starts_with(['#', '!']) {
        return None;
    }
    line.match_indices(['[', '`']).map(|(at, _)| &line[at..]).find_map(|marker| {
        let after = if inside {
            strip_prefix_any_case(marker, "[/code]").or(marker.strip_prefix("```"))?
        } else {
            let rest = strip_prefix_any_case(marker, "[code").filter(|rest| rest.starts_with([']', '=']))?;
            &rest[rest.bytes().take(LONGEST_TAG).position(|byte| byte == b']')? + 1..]
        };
        Some((marker, after))
    })
}

fn announced(text: &str) -> Result<Option<Found<'_>>, Fault<'_>> {
    let (mut after_prose, mut in_a_comment) = (false, None);
    for line in lines(text) {
        let starts = |prefix| strip_prefix_any_case(line, prefix).is_some();
        let from_here = split_before(text, line).1;
        if starts("[M2]") {
            return Ok(Some(Found::Macrocell(from_here)));
        } else if starts("#Life 1.05") {
            return Ok(Some(Found::Life105(from_here)));
        } else if starts("#Life 1.06") {
            return Ok(Some(Found::Life106(from_here)));
        } else if starts("!Name:") {
            return Ok(Some(unannounced(text).unwrap_or(Found::Plaintext(from_here))));
        } else if line.starts_with(['#', '!']) {
            // A paste that lost its line breaks has its header inside a comment.
            in_a_comment = rle::header_in(text, line).filter(|_| !after_prose).or(in_a_comment);
            continue;
        } else if let Some(header) = rle::header_in(text, line) {
            let (before, body) = split_before(text, header);
            // In a file, whatever follows the pattern is a remark. In a post it may be the one meant.
            let second = body
                .split_once('!')
                .filter(|_| after_prose)
                .and_then(|(_, rest)| lines(rest).find_map(|line| rle::header_in(text, line)));
            return second
                .map_or(Ok(Some(Found::Rle(before, body))), |second| Err(Cause::SecondPattern.at(second)));
        }
        after_prose = true;
    }
    // But one that ends within the comments, above other cells, is only quoted there.
    let is_quoted = |header: &&str| split_line(header).0.contains('!') && unannounced(text).is_some();
    let in_a_comment = in_a_comment.filter(|header| !is_quoted(header));
    Ok(in_a_comment.map(|header| split_before(text, header)).map(|(before, body)| Found::Rle(before, body)))
}

fn unannounced(text: &str) -> Option<Found<'_>> {
    let Some(line) = lines(text).find(|line| !line.starts_with(['#', '!'])) else {
        return lines(text).any(|line| line.starts_with("!Name:")).then_some(Found::Plaintext(text));
    };
    let (before, body) = split_before(text, line);
    let has_comment = |prefix| lines(before).any(|line| line.starts_with(prefix));
    if has_comment("!Name:") || plaintext::looks_like(body) {
        Some(if lines(text).any(|line| line.starts_with("#P")) {
            Found::Life105(text)
        } else {
            Found::Plaintext(text)
        })
    } else if apgcode::looks_like(line) {
        Some(Found::Apgcode(body))
    } else {
        rle::looks_like(line, has_comment("#N ") || has_comment("#C")).then_some(Found::Rle(before, body))
    }
}
