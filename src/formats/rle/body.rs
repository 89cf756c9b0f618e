//! The cells of an RLE file, written straight into words.

use std::hint::select_unpredictable;

use crate::formats::Draft;
use crate::formats::error::{Cause, Fault};
use crate::formats::text::{is_blank, split_line};
use crate::life::{Budget, Cell, Cells, LifeError, Span};

const LONGEST_LIVE_RUN: u64 = 1 << 30;

pub fn read<'a>(mut text: &'a str, draft: &mut Draft, budget: &Budget) -> Result<(), Fault<'a>> {
    // Cells are placed as they are read: from its own corner, a pattern can be wider than half the plane.
    let corner @ (x, y) = draft.position.as_mut().map(std::mem::take).unwrap_or_default();
    let mut pen = Pen { corner, x, y, bits: 0, drawn: 0 };
    let mut count = 0;
    let mut last_read = text;
    loop {
        let skipped = pen.draw_short_runs(text.as_bytes(), &mut count);
        if skipped > 0 {
            last_read = &text[skipped - 1..];
        }
        let here = &text[skipped..];
        let mut rest = here.chars();
        match rest.next() {
            None | Some('!') if count > 0 => return Err(Cause::DanglingCount.at(last_read)),
            None if pen.is_short_of(draft) => return Err(Cause::CutShort.at(last_read)),
            None | Some('!') => break,
            Some('0') if count == 0 => return Err(Cause::ZeroCount.at(here)),
            Some(digit @ '0'..='9') => {
                let longer = count.checked_mul(10).and_then(|count| count.checked_add(u64::from(digit) - 48));
                (count, last_read) = (longer.ok_or_else(|| Cause::HugeNumber.at(here))?, here);
            }
            Some(c) if is_blank(c) || c == '>' => {}
            Some('#') => {
                let (comment, after) = split_line(here);
                draft.note(comment)?;
                rest = after.chars();
            }
            Some('$') => pen.next_row(std::mem::take(&mut count).max(1), &mut draft.cells, budget)?,
            Some(letter) => {
                let alive = is_alive(letter, &mut rest, draft.has_marks).map_err(|cause| cause.at(here))?;
                if alive && count > LONGEST_LIVE_RUN {
                    return Err(Cause::HugeRun(count).at(here));
                }
                pen.draw(std::mem::take(&mut count).max(1), alive, &mut draft.cells, budget)?;
            }
        }
        text = rest.as_str();
    }
    Ok(pen.lift(&mut draft.cells, budget)?)
}

/// `A` to `X` are states 1 to 24 and `pA` is 25. Where states are marks, the odd ones are alive.
fn is_alive(letter: char, rest: &mut std::str::Chars, has_marks: bool) -> Result<bool, Cause> {
    match letter {
        'b' | '.' => Ok(false),
        'o' | 'A' | 'x' | 'y' | 'z' => Ok(true),
        'B'..='X' if !has_marks => Err(Cause::ManyStates),
        'F' => Err(Cause::Wall),
        'B'..='X' => Ok(u32::from(letter) % 2 == 1),
        'p' if has_marks && rest.find(|&c| !is_blank(c)) == Some('A') => Ok(true),
        other => Err(Cause::NotACell(other)),
    }
}

/// The span being drawn, and how many of its cells are drawn so far.
struct Pen {
    corner: Cell,
    x: i64,
    y: i64,
    bits: u64,
    drawn: u64,
}

impl Pen {
    /// Consumes digits, `b` and `o` while they stay within the span, and returns how many. They are
    /// nearly all of a large file, in an order that no processor predicts, so no branch asks which.
    fn draw_short_runs(&mut self, bytes: &[u8], pending: &mut u64) -> usize {
        const COMMON: [bool; 256] = {
            let (mut common, mut byte) = ([false; 256], 0);
            while byte < 256 {
                common[byte] = matches!(byte as u8, b'1'..=b'9' | b'b' | b'o');
                byte += 1;
            }
            common
        };
        if *pending >= 64 {
            return 0;
        }
        let (mut count, mut bits, mut drawn, mut consumed) = (*pending, self.bits, self.drawn, 0);
        for &byte in bytes {
            let is_digit = byte <= b'9';
            let longer = select_unpredictable(is_digit, count * 10 + u64::from(byte & 15), 0);
            let end = drawn + select_unpredictable(is_digit, 0, count.max(1));
            if !COMMON[usize::from(byte)] || (end | longer) >= 64 {
                break;
            }
            bits |= select_unpredictable(byte == b'o', (1 << end) - (1 << drawn), 0);
            (count, drawn, consumed) = (longer, end, consumed + 1);
        }
        (*pending, self.bits, self.drawn) = (count, bits, drawn);
        consumed
    }

    /// Whether the header promises more rows. On a board it gives the board's, which may be empty.
    fn is_short_of(&self, draft: &Draft) -> bool {
        let rows =
            self.y.abs_diff(self.corner.1).saturating_add((self.x > self.corner.0 || self.drawn > 0).into());
        draft.rule.is_none_or(|rule| rule.board.is_none())
            && draft.size.is_some_and(|(_, height)| rows < height)
    }

    fn draw(
        &mut self,
        mut length: u64,
        alive: bool,
        cells: &mut Cells,
        budget: &Budget,
    ) -> Result<(), LifeError> {
        self.lift(cells, budget)?;
        if !alive {
            self.x = self.x.saturating_add_unsigned(length);
            return Ok(());
        }
        while length >= 64 {
            (self.bits, self.drawn, length) = (u64::MAX, 64, length - 64);
            self.lift(cells, budget)?;
        }
        (self.bits, self.drawn) = ((1 << length) - 1, length);
        Ok(())
    }

    fn next_row(&mut self, rows: u64, cells: &mut Cells, budget: &Budget) -> Result<(), LifeError> {
        self.lift(cells, budget)?;
        (self.x, self.y) = (self.corner.0, self.y.saturating_add_unsigned(rows));
        Ok(())
    }

    /// Hands over the span, and starts another where it ended.
    fn lift(&mut self, cells: &mut Cells, budget: &Budget) -> Result<(), LifeError> {
        cells.push(Span { x: self.x, y: self.y, bits: self.bits }, budget)?;
        (self.x, self.bits, self.drawn) = (self.x.saturating_add_unsigned(self.drawn), 0, 0);
        Ok(())
    }
}
