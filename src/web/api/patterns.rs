use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::{Data, Json, Path};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::web::playback::{Count, Source};
use crate::web::saved::{self, Found, Shelf};
use crate::web::visitor::Visitor;
use crate::web::{Site, WebError};

#[derive(Deserialize, ToSchema)]
pub struct NewPattern {
    #[schema(min_length = 1, max_length = 80)]
    name: String,
    #[serde(flatten)]
    source: Source,
    /// How many generations after the pattern as given; the default is 0.
    #[serde(default)]
    at: Count,
    /// Whether to list it in the gallery, which needs a signed-in user.
    #[serde(default)]
    public: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Created {
    id: String,
    url: String,
}

/// Save a pattern
///
/// It belongs to the signed-in user, or else to whoever holds the cookie that the reply sets.
#[utoipa::path(
    post,
    path = "/api/patterns",
    request_body(content = NewPattern, example = json!({"name": "My glider", "pattern": "bo$2bo$3o!"})),
    responses((status = 201, body = Created, description = "Where it is")),
)]
pub async fn create_pattern(visitor: Visitor, Json(new): Json<NewPattern>) -> Result<HttpResponse, WebError> {
    let id = saved::save(&visitor, &new.name, new.public, new.source, new.at).await?;
    let url = format!("{}/patterns/{id}", visitor.origin);
    Ok(HttpResponse::Created()
        .cookie(visitor.browser_cookie())
        .insert_header((header::LOCATION, &*url))
        .json(Created { id, url }))
}

#[derive(Serialize, ToSchema)]
pub struct PatternReply {
    id: String,
    name: String,
    rule: String,
    /// RLE, or macrocell where that is far smaller.
    pattern: String,
    population: String,
    public: bool,
}

/// Read a pattern
///
/// Built-in patterns have ids such as `glider`.
#[utoipa::path(
    get,
    path = "/api/patterns/{id}",
    params(("id" = String, Path, example = "glider")),
    responses((status = 200, body = PatternReply, description = "The pattern")),
)]
pub async fn read_pattern(site: Data<Site>, id: Path<String>) -> Result<Json<PatternReply>, WebError> {
    let Found { name, text, shelf } = Found::by_id(&site, &id).await?;
    let (public, rule, population) = match shelf {
        Shelf::Classic(classic) => {
            (true, classic.pattern.world.rule().to_string(), classic.pattern.world.population().to_string())
        }
        Shelf::Saved(listing) => (listing.is_public(), listing.rule, listing.population),
    };
    Ok(Json(PatternReply { id: id.into_inner(), name, rule, pattern: text, population, public }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PatternChange {
    #[schema(min_length = 1, max_length = 80)]
    name: Option<String>,
    public: Option<bool>,
}

/// Rename or publish a pattern
///
/// For its owner or an admin.
#[utoipa::path(
    patch,
    path = "/api/patterns/{id}",
    params(("id" = String, Path)),
    request_body(content = PatternChange, example = json!({"name": "A better name"})),
    responses((status = 200, body = PatternReply, description = "The pattern as it now is")),
)]
pub async fn update_pattern(
    visitor: Visitor,
    id: Path<String>,
    Json(change): Json<PatternChange>,
) -> Result<Json<PatternReply>, WebError> {
    saved::update(&visitor, &id, change.name.as_deref(), change.public).await?;
    read_pattern(visitor.site, id).await
}

/// Delete a pattern
///
/// For its owner or an admin.
#[utoipa::path(delete, path = "/api/patterns/{id}", params(("id" = String, Path)), responses((status = 204, description = "It is gone")))]
pub async fn delete_pattern(visitor: Visitor, id: Path<String>) -> Result<HttpResponse, WebError> {
    saved::delete(&visitor, &id).await?;
    Ok(HttpResponse::NoContent().finish())
}
