use askama::Template;

use super::theme::Palette;
use super::{Layout, Theme};
use crate::life::{Frame, Rule};

/// One unit is one block. A run of live blocks is a line one unit thick, and each direction of the
/// grid is a single dashed line as thick as the picture.
#[derive(Template)]
#[template(path = "picture.svg", escape = "html")]
pub struct Svg<'a> {
    layout: Layout,
    palette: Palette,
    path: String,
    block_pixels: u32,
    title: &'a str,
    captioned: bool,
}

impl<'a> Svg<'a> {
    const CAPTION_PIXELS: u32 = 22;
    const CAPTION_WIDTH: u32 = 224;

    pub fn new(frame: &Frame, rule: Rule, title: &'a str) -> Self {
        let layout = Layout::new(frame.viewport, rule.is_hexagonal());
        let (mut path, mut digits) = (String::with_capacity(4096), itoa::Buffer::new());
        let mut pen = None;
        for (column, row, length) in frame.runs() {
            if let Some((end, _)) = pen.filter(|&(_, pen_row)| pen_row == row) {
                path.push('m');
                path += digits.format(column - end);
                path += " 0h";
            } else {
                path.push('M');
                path += digits.format(column + layout.indent(row) / 2);
                path += if layout.indent(row) % 2 == 1 { ".5 " } else { " " };
                path += digits.format(row);
                path += ".5h";
            }
            path += digits.format(length);
            pen = Some((column + length, row));
        }
        Self {
            layout,
            palette: Theme::Any.palette(),
            path,
            block_pixels: layout.block_pixels(),
            title,
            captioned: false,
        }
    }

    pub fn themed(self, theme: Theme) -> Self {
        Self { palette: theme.palette(), ..self }
    }

    pub fn with_block_pixels(self, block_pixels: u32) -> Self {
        Self { block_pixels, ..self }
    }

    /// Also shows the title, under the picture.
    pub fn captioned(self) -> Self {
        Self { captioned: true, ..self }
    }

    /// The whole picture's size in pixels.
    fn pixels(&self) -> (u32, u32) {
        let (width, height) =
            (self.layout.columns() * self.block_pixels, self.layout.view.height * self.block_pixels);
        if self.captioned {
            (width.max(Self::CAPTION_WIDTH), height + Self::CAPTION_PIXELS)
        } else {
            (width, height)
        }
    }
}
