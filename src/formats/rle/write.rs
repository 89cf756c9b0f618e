use crate::formats::{About, FormatError, check_size};
use crate::life::{Budget, World, runs};

const LINE_WIDTH: usize = 70;

/// A board is written whole, so that readers which ignore `Pos` still place its cells.
pub fn write(world: &World, about: &About, budget: &Budget) -> Result<String, FormatError> {
    let (area, generation) = (world.extent(), world.generation());
    let mut file = String::new();
    if generation > 0 {
        file = format!("#CXRLE Pos={},{} Gen={generation}\n", area.left, area.top);
    } else if world.rule().board.is_none() && (area.left, area.top) != (0, 0) {
        file = format!("#CXRLE Pos={},{}\n", area.left, area.top);
    }
    about.write(["#N ", "#O ", "#C "], &mut file);
    file += &format!("x = {}, y = {}, rule = {}\n", area.width(), area.height(), world.rule());

    let mut body = Body { line_start: file.len(), file };
    // The live run that ends at `(x, y)` is held back, since the next span may continue it.
    let (mut x, mut y, mut live) = (area.left, area.top, 0);
    for span in world.cells(budget)?.spans() {
        for (start, length) in runs(span.bits) {
            let start = span.x + i64::from(start);
            if (start, span.y) != (x, y) {
                body.push(std::mem::take(&mut live), 'o');
                body.push(span.y.abs_diff(y), '$');
                body.push(start.abs_diff(if span.y == y { x } else { area.left }), 'b');
            }
            (x, y, live) = (start + i64::from(length), span.y, live + u64::from(length));
        }
        check_size(body.file.len())?;
        budget.spend(100)?;
    }
    body.push(live, 'o');
    body.push(1, '!');
    Ok(body.file + "\n")
}

struct Body {
    file: String,
    line_start: usize,
}

impl Body {
    #[inline]
    fn push(&mut self, count: u64, tag: char) {
        let Some(extra_digits) = count.checked_ilog10() else { return };
        if self.file.len() - self.line_start + extra_digits as usize + 2 > LINE_WIDTH {
            self.file.push('\n');
            self.line_start = self.file.len();
        }
        match count {
            1 => {}
            2..=9 => self.file.push(char::from(b'0' + count as u8)),
            _ => self.file.push_str(itoa::Buffer::new().format(count)),
        }
        self.file.push(tag);
    }
}
