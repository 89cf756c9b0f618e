//! The many ways that people spell a rule.

use std::str::FromStr;

use super::{Board, Condition, Neighbourhood, Rule};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("{0} are not supported")]
    Family(&'static str),
    #[error("a rule is written like B3/S23")]
    Unknown,
    #[error("a cell has {most} neighbours here, so it cannot have {count}")]
    Count { count: u32, most: u32 },
    #[error("there is no arrangement {count}{letter} in Hensel's notation")]
    Letter { count: usize, letter: char },
    #[error("a board is written like :P38,38 or :T38,38, with sides of up to {}", Board::MAX_SIDE)]
    Board,
}

/// A rule asked for in place of a pattern's own. It keeps the pattern's board unless it names one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct RuleChange {
    rule: Rule,
    names_board: bool,
}

impl RuleChange {
    pub fn applied_to(self, old: Rule) -> Rule {
        if self.names_board { self.rule } else { self.rule.on(old.board) }
    }
}

impl FromStr for RuleChange {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let mut text = text.to_ascii_lowercase();
        text.retain(|c| !c.is_whitespace());
        let (hexagonal, text) = text.strip_prefix("h:").map_or((false, &*text), |rest| (true, rest));
        let (transitions, board) =
            text.split_once(':').map_or((text, None), |(rule, board)| (rule, Some(board)));
        let rule = parse_transitions(transitions, hexagonal)?;
        Ok(Self {
            rule: rule.on(board.map(Board::parse).transpose()?.flatten()),
            names_board: board.is_some(),
        })
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Ok(text.parse::<RuleChange>()?.rule)
    }
}

fn parse_transitions(text: &str, hexagonal: bool) -> Result<Rule, RuleError> {
    let text = match text {
        "life" | "conway" | "conwayslife" | "conway'slife" => "b3/s23",
        "highlife" => "b36/s23",
        other => other,
    };
    if let Some(family) = unsupported_family(text) {
        return Err(RuleError::Family(family));
    }
    let (text, neighbourhood) = match (text.strip_suffix('h'), text.strip_suffix('v')) {
        (Some(text), _) => (text, Neighbourhood::Hexagonal),
        _ if hexagonal => (text, Neighbourhood::Hexagonal),
        (_, Some(text)) => (text, Neighbourhood::VonNeumann),
        _ => (text, Neighbourhood::Moore),
    };
    let (birth, survival) = halves(text).ok_or(RuleError::Unknown)?;
    let (birth, survival) =
        (Condition::parse(birth, neighbourhood)?, Condition::parse(survival, neighbourhood)?);
    if birth.holds(0) {
        return Err(RuleError::Family("B0 rules, where cells are born with no neighbours,"));
    }
    Ok(Rule { birth, survival, neighbourhood, board: None })
}

fn unsupported_family(text: &str) -> Option<&'static str> {
    let numbered =
        |letter| text.strip_prefix(letter).is_some_and(|rest: &str| rest.starts_with(char::is_numeric));
    let is_name =
        text.starts_with(char::is_alphabetic) && !numbered('b') && !numbered('s') && !text.contains('/');
    if text.starts_with("map") {
        Some("MAP rules")
    } else if text.contains(',') && (numbered('r') || text.matches(',').count() == 4) {
        Some("Larger than Life rules")
    } else if text.matches('/').count() == 2 || numbered('g') {
        Some("Generations rules")
    } else if is_name && !["b", "s", "bs"].contains(&text) {
        Some("named rule tables")
    } else {
        None
    }
}

/// Splits into birth and survival. Without their letters, survival comes first.
fn halves(text: &str) -> Option<(&str, &str)> {
    let second_letter = || text.rfind(['b', 's']).filter(|&at| at > 0).map(|at| text.split_at(at));
    let Some((first, second)) = text.split_once(['/', '_']).or_else(second_letter) else {
        return text
            .strip_prefix('b')
            .map(|birth| (birth, ""))
            .or(text.strip_prefix('s').map(|survival| ("", survival)));
    };
    let (birth, survival) =
        if first.starts_with('b') || second.starts_with('s') { (first, second) } else { (second, first) };
    Some((birth.strip_prefix('b').unwrap_or(birth), survival.strip_prefix('s').unwrap_or(survival)))
}
