//! The links that change a board. Only a person's click counts: the rest get the redirect alone.

use actix_web::http::{Method, header};
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use rand::seq::IteratorRandom;

use super::{LiveBoard, budget};
use crate::catalog::Classic;
use crate::life::{Cells, Rect, Rule, World, soup};
use crate::web::{Site, WebError, header_text, visitor};

const ROBOT_WORDS: [&str; 9] =
    ["bot", "crawl", "spider", "slurp", "camo", "preview", "externalhit", "archiver", "whatsapp"];

#[derive(Clone, Copy)]
enum Action {
    Toggle { row: u32, column: u32 },
    Step,
    Noise,
    Clear,
    Feature,
}

impl Action {
    fn parse(text: &str) -> Option<Self> {
        Some(match *text.as_bytes() {
            [b'w', row, column] => {
                Self::Toggle { row: char::from(row).to_digit(10)?, column: char::from(column).to_digit(10)? }
            }
            [b's'] => Self::Step,
            [b'r'] => Self::Noise,
            [b'c'] => Self::Clear,
            [b'f'] => Self::Feature,
            _ => return None,
        })
    }

    fn apply(self, live: &mut LiveBoard) -> Result<(), WebError> {
        let (area, budget) = (live.board.area(), &budget());
        let cells = match self {
            Self::Step => return Ok(live.world.advance(1, budget)?),
            Self::Toggle { row, column } => {
                let cell =
                    Cells::gather([(area.left + i64::from(column), area.top + i64::from(row))], budget)?;
                return Ok(live.world.set(&cell, !live.is_alive(row, column)?, budget)?);
            }
            Self::Noise => soup(rand::random(), area, budget)?,
            Self::Clear => Cells::default(),
            Self::Feature => match feature(area) {
                Some(world) => world.cells(budget)?.moved(world.extent().offset_to_centre(), budget)?,
                None => Cells::default(),
            },
        };
        live.world = World::new(live.world.rule(), &cells, budget)?;
        Ok(())
    }
}

/// A random classic that fits, with room to move if any has.
fn feature(area: Rect) -> Option<&'static World> {
    let fitting = |margin: u64| {
        let worlds = Classic::all()
            .iter()
            .map(|classic| &classic.pattern.world)
            .filter(|world| world.rule() == Rule::LIFE);
        let fits = |world: &&World| {
            world.extent().width() + margin <= area.width()
                && world.extent().height() + margin <= area.height()
        };
        worlds.filter(fits).choose(&mut rand::rng())
    };
    fitting(2).or_else(|| fitting(0))
}

pub async fn act(
    site: Data<Site>,
    request: HttpRequest,
    path: Path<(String, String)>,
) -> Result<HttpResponse, WebError> {
    let (id, action) = path.into_inner();
    let action = Action::parse(&action).ok_or(WebError::NotFound("action"))?;
    let stored = if is_a_click(&request) {
        site.writes.attempt(visitor::address(&site, &request))?;
        site.gates.change(&site.store, &id, |live| action.apply(live)).await?
    } else {
        site.gates.read(&site.store, &id).await?.stored.clone()
    };
    let page = if stored.return_to.is_empty() { format!("/b/{}", stored.id) } else { stored.return_to };
    let mut response = HttpResponse::Found();
    response.insert_header((header::LOCATION, page)).insert_header((header::CACHE_CONTROL, "no-store"));
    Ok(response.insert_header(("x-robots-tag", "noindex, nofollow")).finish())
}

fn is_a_click(request: &HttpRequest) -> bool {
    let text = |name| header_text(request, name).unwrap_or_default().to_ascii_lowercase();
    let is_speculative = ["sec-purpose", "purpose", "x-purpose", "x-moz"]
        .iter()
        .any(|&name| request.headers().contains_key(name));
    let is_for_a_page =
        ["", "document"].contains(&&*text("sec-fetch-dest")) && !text("accept").starts_with("image/");
    let agent = text("user-agent");
    request.method() == Method::GET
        && is_for_a_page
        && !is_speculative
        && !ROBOT_WORDS.iter().any(|word| agent.contains(word))
}
