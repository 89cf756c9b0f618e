use actix_web::web::{Data, Json};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::life::{Edges, Frame, LifeError, Rule, Viewport, World};
use crate::web::playback::{Count, Source};
use crate::web::{Site, WebError};

const MOST_FRAMES: u64 = 1024;
const LONGEST_SIDE: u32 = 4096;
const MOST_BLOCKS: usize = 1 << 26;
/// The `side` that is fitted when the request names none.
pub const USUAL_SIDE: u32 = 256;

#[derive(Deserialize, ToSchema)]
pub struct GenerationsRequest {
    #[serde(flatten)]
    source: Source,
    /// The first frame, in generations after the pattern as given. 0 is the pattern itself; the default is 1.
    from: Option<Count>,
    /// How many frames, up to 1024; the default is 1.
    count: Option<Count>,
    /// The generations from one frame to the next; the default is 1.
    step: Option<Count>,
    /// What to show. Without it each frame shows the whole board, or all live cells.
    viewport: Option<View>,
    /// Without a viewport, frames are zoomed out to about this many blocks a side; the default is 256.
    #[schema(minimum = 1, maximum = 4096)]
    side: Option<u32>,
}

/// `width` by `height` blocks, each 2^`scale` cells square, from the cell at `x`, `y`.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
struct View {
    x: i64,
    y: i64,
    #[schema(minimum = 1)]
    width: u32,
    #[schema(minimum = 1)]
    height: u32,
    #[serde(default)]
    #[schema(maximum = 62)]
    scale: u32,
}

#[derive(Serialize, ToSchema)]
pub struct Generations {
    /// In its canonical spelling.
    rule: String,
    hexagonal: bool,
    /// Absent on the infinite plane.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<BoardFacts>,
    /// Present if this server now holds a large pattern, which later requests may then leave out.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    frames: Vec<FrameReply>,
}

#[derive(Serialize, ToSchema)]
struct BoardFacts {
    x: i64,
    y: i64,
    width: u32,
    height: u32,
    wraps: bool,
}

/// The viewport that was shown: when zoomed out, it starts at the nearest whole block.
#[derive(Serialize, ToSchema)]
struct FrameReply {
    generation: String,
    population: String,
    x: i64,
    y: i64,
    width: u32,
    height: u32,
    scale: u32,
    /// Base64 of a bit for each block that has a live cell, row after row with no padding, lowest bit first.
    cells: String,
}

impl Generations {
    pub fn new(rule: Rule, frames: &[Frame]) -> Self {
        let board = rule.board.map(|board| BoardFacts {
            x: board.area().left,
            y: board.area().top,
            width: board.width,
            height: board.height,
            wraps: board.edges == Edges::Wrap,
        });
        Self {
            rule: rule.to_string(),
            hexagonal: rule.is_hexagonal(),
            board,
            key: None,
            frames: frames.iter().map(FrameReply::from).collect(),
        }
    }
}

impl From<&Frame> for FrameReply {
    fn from(frame: &Frame) -> Self {
        let Viewport { x, y, width, height, scale } = frame.viewport;
        let (generation, population) = (frame.generation.to_string(), frame.population.to_string());
        Self {
            generation,
            population,
            x,
            y,
            width,
            height,
            scale,
            cells: BASE64_STANDARD.encode(frame.bytes()),
        }
    }
}

/// Play a pattern
///
/// Returns the generations `from`, `from + step`, and so on. Nothing is stored.
#[utoipa::path(
    post,
    path = "/api/generations",
    request_body(content = GenerationsRequest, example = json!({"pattern": "bo$2bo$3o!", "count": 2})),
    responses((status = 200, body = Generations, description = "The frames")),
)]
pub async fn generations(
    site: Data<Site>,
    Json(request): Json<GenerationsRequest>,
) -> Result<Json<Generations>, WebError> {
    let [from, count, step] =
        [request.from, request.count, request.step].map(|given| given.map_or(1, |Count(given)| given));
    let (viewport, side) = (request.viewport.map(checked).transpose()?, request.side.unwrap_or(USUAL_SIDE));
    if !(1..=MOST_FRAMES).contains(&count) {
        return Err(WebError::bad_request(format!("`count` must be from 1 to {MOST_FRAMES}")));
    }
    if step == 0 {
        return Err(WebError::bad_request("`step` must be at least 1"));
    }
    if !(1..=LONGEST_SIDE).contains(&side) {
        return Err(WebError::bad_request(format!("`side` must be from 1 to {LONGEST_SIDE}")));
    }
    step.checked_mul(count - 1)
        .and_then(|span| span.checked_add(from))
        .ok_or(LifeError::TooManyGenerations)?;

    let view_of = move |world: &World| viewport.unwrap_or_else(|| Viewport::fitting(world.extent(), side));
    let play = request.source.play(&site, move |timeline, budget| {
        let (mut frames, mut blocks) = (Vec::with_capacity(count as usize), 0);
        for index in 0..count {
            let world = timeline.seek(from + index * step, budget)?;
            let view = view_of(world);
            blocks += view.blocks();
            if blocks > MOST_BLOCKS {
                return Err(WebError::bad_request(
                    "one reply holds at most 2^26 blocks; ask for fewer or smaller frames",
                ));
            }
            budget.hold(blocks)?;
            budget.spend((view.blocks() + world.bytes()) as u64 / 8)?;
            frames.push(world.frame(view));
        }
        Ok(Generations::new(timeline.pattern().world.rule(), &frames))
    });
    let (reply, key) = play.await?;
    Ok(Json(Generations { key, ..reply }))
}

fn checked(View { x, y, width, height, scale }: View) -> Result<Viewport, WebError> {
    let sides = 1..=LONGEST_SIDE;
    if !sides.contains(&width) || !sides.contains(&height) || scale > Viewport::MAX_SCALE {
        let limits = format!(
            "a viewport has sides of 1 to {LONGEST_SIDE} and a scale of at most {}",
            Viewport::MAX_SCALE
        );
        return Err(WebError::bad_request(limits));
    }
    Ok(Viewport { x, y, width, height, scale })
}
