use super::{MAX_FILE_BYTES, text};
use crate::life::{LifeError, MEGABYTE, RuleError};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: Cause },
    #[error(transparent)]
    Whole(#[from] Cause),
    #[error(transparent)]
    Life(#[from] LifeError),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file is over the limit of {} MB", MAX_FILE_BYTES / MEGABYTE)]
    TooLarge,
    #[error("the gzip data is damaged or cut short")]
    DamagedGzip,
    #[error("there is no pattern here: it is empty")]
    Empty,
    #[error("this is not text but a picture, another binary file, or UTF-16 with no byte-order mark")]
    Binary,
    #[error("this is a web page, not a pattern; copy the pattern's own text from it")]
    WebPage,
    #[error("this is not a pattern in RLE, plaintext, Life 1.05, Life 1.06, macrocell or apgcode")]
    NotAPattern,
    #[error("a second pattern starts here; open one at a time")]
    SecondPattern,
    #[error("the rule {text:?} cannot be used: {error}")]
    Rule { text: String, error: RuleError },
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("{0:?} is not a cell in this format")]
    NotACell(char),
    #[error("a number is too large: it must fit in 64 bits")]
    HugeNumber,
    #[error("a count with no cell after it")]
    DanglingCount,
    #[error("the pattern is cut short: it has fewer rows than its header says, and no final \"!\"")]
    CutShort,
    #[error("a count of zero")]
    ZeroCount,
    #[error("a run of {0} live cells is too long; the limit is 2^30")]
    HugeRun(u64),
    #[error("this pattern has more than two states")]
    ManyStates,
    #[error("state 6 is a wall that changes how the pattern evolves, and is not supported")]
    Wall,
    #[error("this row is indented differently from the first; write dead cells as dots")]
    UnevenRows,
    #[error("node {0} is not an earlier node of the level below")]
    BadReference(u64),
    #[error("only apgcodes that start with xs, xp or xq describe cells")]
    CellessApgcode,
    #[error("the apgcode promises {promised} cells but has {found}; it may be cut short")]
    ApgcodePopulation { promised: u64, found: u64 },
}

/// What a reader returns: a cause and the piece of text at fault, whose line is counted only now.
pub(super) enum Fault<'a> {
    At(&'a str, Cause),
    Whole(FormatError),
}

impl Cause {
    pub(super) fn at(self, piece: &str) -> Fault<'_> {
        Fault::At(piece, self)
    }
}

impl<E: Into<FormatError>> From<E> for Fault<'_> {
    fn from(error: E) -> Self {
        Self::Whole(error.into())
    }
}

impl Fault<'_> {
    pub(super) fn located_in(self, whole: &str) -> FormatError {
        match self {
            Self::At(piece, cause) => FormatError::Line { line: text::line_number(whole, piece), cause },
            Self::Whole(error) => error,
        }
    }
}
