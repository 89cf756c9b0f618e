//! Pictures of a [`Frame`]: SVG, PNG and animated GIF.

mod animation;
mod raster;
mod svg;
mod theme;

use crate::life::{Frame, Viewport, World};
pub use animation::Animation;
pub use raster::{gif, png};
pub use svg::Svg;
pub use theme::{Palette, Theme};

/// A still picture shows about this many blocks a side at most; larger patterns are zoomed out.
pub const PICTURE_SIDE: u32 = 1024;

/// All of a board, or a pattern on the plane with a little room around it.
pub fn portrait(world: &World, side: u32) -> Frame {
    let margin = if world.rule().board.is_some() { 0 } else { 1 };
    world.frame(Viewport::fitting(world.extent().grown(margin), side))
}

/// Where blocks go in a picture. Under a hexagonal rule each row starts half a block to the left of
/// the one above, which puts all six neighbours side by side.
#[derive(Debug, Clone, Copy)]
pub struct Layout {
    view: Viewport,
    hexagonal: bool,
}

impl Layout {
    const PREFERRED_PIXELS: u32 = 608;

    pub fn new(view: Viewport, hexagonal: bool) -> Self {
        Self { view, hexagonal }
    }

    /// In half blocks.
    fn indent(self, row: u32) -> u32 {
        if self.hexagonal { self.view.height - 1 - row } else { 0 }
    }

    fn columns(self) -> u32 {
        self.view.width + self.indent(0).div_ceil(2)
    }

    fn block_pixels(self) -> u32 {
        (Self::PREFERRED_PIXELS / self.columns().max(self.view.height)).clamp(1, 32)
    }

    fn pixels(self) -> (u32, u32) {
        let closing_line = u32::from(self.has_grid());
        let pixels = |blocks| blocks * self.block_pixels() + closing_line;
        (pixels(self.columns()), pixels(self.view.height))
    }

    fn has_grid(self) -> bool {
        self.block_pixels() >= 6 && self.view.scale == 0
    }
}
