//! A board's pictures. GitHub's proxy keeps an image for a year unless it comes with `no-cache`
//! and an ETag.

use actix_web::http::header::{self, ETag, EntityTag, IfNoneMatch};
use actix_web::web::{Data, Path, Query};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use askama::Template;
use serde::Deserialize;

use crate::export::FileType;
use crate::life::Budget;
use crate::render::{self, Animation, Palette, Svg, Theme};
use crate::web::jobs::LARGE;
use crate::web::{Site, WebError};

/// A whole board is drawn about this wide, in cells of no more than `CELL_PIXELS`.
const BOARD_PIXELS: u32 = 512;
const CELL_PIXELS: u32 = 32;

#[derive(Deserialize)]
pub struct Look {
    #[serde(default)]
    pub theme: Theme,
}

#[derive(Template)]
#[template(path = "embed/cell.svg", escape = "html")]
struct CellImage {
    palette: Palette,
    alive: bool,
}

pub async fn cell(
    site: Data<Site>,
    request: HttpRequest,
    path: Path<(String, u32, u32)>,
    look: Query<Look>,
) -> Result<HttpResponse, WebError> {
    let (id, row, column) = path.into_inner();
    let alive = site.gates.read(&site.store, &id).await?.is_alive(row, column)?;
    let draw = async { Ok(CellImage { palette: look.theme.palette(), alive }.render()?.into()) };
    revalidated(&request, if alive { "alive" } else { "dead" }.to_owned(), FileType::Svg, draw).await
}

pub async fn still(
    site: Data<Site>,
    request: HttpRequest,
    id: Path<String>,
    look: Query<Look>,
) -> Result<HttpResponse, WebError> {
    let live = site.gates.read(&site.store, &id).await?;
    let draw = async {
        let title = format!("Generation {}, population {}", live.frame.generation, live.frame.population);
        let pixels = (BOARD_PIXELS / live.board.width.max(live.board.height)).min(CELL_PIXELS);
        Ok(Svg::new(&live.frame, live.world.rule(), &title)
            .themed(look.theme)
            .with_block_pixels(pixels)
            .captioned()
            .render()?
            .into())
    };
    revalidated(&request, live.stored.version.to_string(), FileType::Svg, draw).await
}

pub async fn animated(
    site: Data<Site>,
    request: HttpRequest,
    id: Path<String>,
    look: Query<Look>,
) -> Result<HttpResponse, WebError> {
    let (live, theme) = (site.gates.read(&site.store, &id).await?, look.theme);
    let version = live.stored.version.to_string();
    let draw = site.jobs.run(LARGE, move |budget: &Budget, _| {
        Ok(render::gif(&Animation::of(&live.world, budget)?, theme, budget)?)
    });
    revalidated(&request, version, FileType::Gif, draw).await
}

/// Draws the picture only if the client does not have the one with this tag.
async fn revalidated(
    request: &HttpRequest,
    tag: String,
    file_type: FileType,
    draw: impl Future<Output = Result<Vec<u8>, WebError>>,
) -> Result<HttpResponse, WebError> {
    let tag = EntityTag::new_strong(tag);
    let is_known = matches!(request.get_header(), Some(IfNoneMatch::Items(tags)) if tags.iter().any(|known| known.weak_eq(&tag)));
    let mut response = if is_known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response.insert_header(ETag(tag)).insert_header((header::CACHE_CONTROL, "no-cache, max-age=0"));
    Ok(if is_known {
        response.finish()
    } else {
        response.content_type(file_type.media_type()).body(draw.await?)
    })
}
