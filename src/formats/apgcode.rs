//! Catagolue's codes, such as `xq4_153`: strips five rows high, a character for each column.

use super::Draft;
use super::error::{Cause, Fault};
use super::text::{lines, number};
use crate::life::{Budget, Span};

pub fn looks_like(line: &str) -> bool {
    let Some((kind, _)) = line.split_once('_') else { return false };
    let known = ["xs", "xp", "xq", "yl"].iter().filter_map(|prefix| kind.strip_prefix(prefix));
    known.into_iter().any(|number| number.parse::<u64>().is_ok()) || ["ov", "zz"].contains(&kind)
}

pub fn read<'a>(text: &'a str, budget: &Budget) -> Result<Draft, Fault<'a>> {
    let mut draft = Draft::default();
    let mut lines = lines(text);
    let line = lines.next().unwrap_or(text);
    if let Some(extra) = lines.next() {
        return Err(Cause::Expected("nothing after the apgcode").at(extra));
    }
    // Catagolue's addresses put the rule after a slash.
    let (code, rule) = line.split_once('/').map_or((line, None), |(code, rule)| (code, Some(rule)));
    rule.map(|rule| draft.set_rule(rule)).transpose()?;
    let (kind, columns) =
        code.split_once('_').filter(|_| code.starts_with('x')).ok_or(Cause::CellessApgcode.at(line))?;

    let (mut x, mut y, mut found) = (0, 0, 0);
    let mut columns = columns.chars();
    while let Some(symbol) = columns.next() {
        let digit = |symbol: char| symbol.to_digit(36).filter(|_| !symbol.is_ascii_uppercase());
        match symbol {
            'w' => x += 2,
            'x' => x += 3,
            'y' => {
                x += 4 + i64::from(
                    columns.next().and_then(digit).ok_or(Cause::Expected("a digit after y").at(line))?,
                );
            }
            'z' => (x, y) = (0, y + 5),
            _ => {
                let column = digit(symbol).ok_or(Cause::NotACell(symbol).at(line))?;
                (0..5).try_for_each(|row| {
                    draft.cells.push(Span { x, y: y + row, bits: u64::from(column >> row & 1) }, budget)
                })?;
                (x, found) = (x + 1, found + u64::from(column.count_ones()));
            }
        }
    }
    match kind.strip_prefix("xs").map(|cells| number(cells, "a population")).transpose()? {
        Some(promised) if promised != found => Err(Cause::ApgcodePopulation { promised, found }.at(line)),
        None if found == 0 => Err(Cause::Expected("cells after the underscore").at(line)),
        _ => Ok(draft),
    }
}
