//! PNG and GIF, which share one drawing in a palette of three colours.

use std::borrow::Cow;

use super::{Animation, Layout, Theme};
use crate::life::{Budget, Frame, LifeError, Rule};

const DEAD: u8 = 0;
const ALIVE: u8 = 1;
const GRID: u8 = 2;

const IN_MEMORY: &str = "encoding a picture of a checked size into memory cannot fail";

fn palette(theme: Theme) -> Vec<u8> {
    let colours = theme.opaque().palette();
    [colours.dead, colours.alive, colours.grid]
        .iter()
        .flat_map(|colour| colour.to_be_bytes().into_iter().take(3))
        .collect()
}

fn draw(frame: &Frame, layout: Layout) -> Vec<u8> {
    let (width, block) = (layout.pixels().0 as usize, layout.block_pixels() as usize);
    let mut runs = frame.runs().peekable();
    let mut pixels = Vec::with_capacity(width * layout.pixels().1 as usize);
    for row in 0..frame.viewport.height {
        let indent = layout.indent(row) as usize * block / 2;
        let mut line = vec![DEAD; width];
        while let Some((column, _, length)) = runs.next_if(|run| run.1 == row) {
            line[indent + column as usize * block..][..length as usize * block].fill(ALIVE);
        }
        let mut lines = block;
        if layout.has_grid() {
            line.iter_mut().skip(indent % block).step_by(block).for_each(|pixel| *pixel = GRID);
            pixels.resize(pixels.len() + width, GRID);
            lines -= 1;
        }
        (0..lines).for_each(|_| pixels.extend(&line));
    }
    pixels.resize(width * layout.pixels().1 as usize, GRID);
    pixels
}

pub fn png(frame: &Frame, rule: Rule) -> Vec<u8> {
    let layout = Layout::new(frame.viewport, rule.is_hexagonal());
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, layout.pixels().0, layout.pixels().1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette(Theme::Light));
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    writer.write_image_data(&draw(frame, layout)).and_then(|()| writer.finish()).expect(IN_MEMORY);
    file
}

pub fn gif(animation: &Animation, theme: Theme, budget: &Budget) -> Result<Vec<u8>, LifeError> {
    let Animation { layout, margin, .. } = *animation;
    let (drawn_width, drawn_height) = layout.pixels();
    let (width, height) = ((drawn_width - 2 * margin) as u16, (drawn_height - 2 * margin) as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette(theme)).expect(IN_MEMORY);
    encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
    for &(ref frame, (left, top)) in &animation.frames {
        let drawn = draw(frame, layout);
        let rows = drawn.chunks(drawn_width as usize).skip(top as usize).take(height.into());
        let buffer =
            Cow::from(Vec::from_iter(rows.map(|row| &row[left as usize..][..width.into()])).concat());
        budget.spend(5 * buffer.len() as u64)?;
        let frame = gif::Frame {
            width,
            height,
            delay: animation.hundredths_a_frame,
            buffer,
            ..gif::Frame::default()
        };
        encoder.write_frame(&frame).expect(IN_MEMORY);
    }
    Ok(encoder.into_inner().expect(IN_MEMORY))
}
