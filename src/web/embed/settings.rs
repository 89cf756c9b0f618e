//! What a board's maker chooses: its size, and the page that its links lead back to.

use serde::Deserialize;
use url::Url;
use utoipa::ToSchema;

use super::budget;
use crate::formats::{About, rle};
use crate::life::{Board, Cells, Edges, Rule, World};
use crate::store::StoreError;
use crate::web::WebError;
use crate::web::visitor::Visitor;

pub const LONGEST_SIDE: u32 = 64;
const USUAL: Board = Board { width: 7, height: 7, edges: Edges::Dead };
const LONGEST_ADDRESS: usize = 1000;

/// Anyone's board may return to these, and to their subdomains.
const WELL_KNOWN_HOSTS: [&str; 9] = [
    "github.com",
    "gitlab.com",
    "stackexchange.com",
    "stackoverflow.com",
    "serverfault.com",
    "superuser.com",
    "askubuntu.com",
    "mathoverflow.net",
    "stackapps.com",
];

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BoardSettings {
    /// 7 for a new board.
    #[schema(minimum = 1, maximum = 64)]
    pub width: Option<u32>,
    #[schema(minimum = 1, maximum = 64)]
    pub height: Option<u32>,
    /// The page that holds the board; if empty, its own. Without an account it must be on GitHub,
    /// GitLab, Stack Exchange or a host that the operator lists.
    return_to: Option<String>,
}

impl BoardSettings {
    fn resize(&self, old: Board) -> Result<Board, WebError> {
        let (width, height) = (self.width.unwrap_or(old.width), self.height.unwrap_or(old.height));
        if ![width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
            return Err(WebError::bad_request(format!("a board has sides of 1 to {LONGEST_SIDE} cells")));
        }
        Ok(Board { width, height, ..old })
    }
}

pub async fn create(visitor: &Visitor, settings: &BoardSettings) -> Result<(String, Board), WebError> {
    let (board, actor) = (settings.resize(USUAL)?, visitor.writer()?);
    let return_to = checked_return(visitor, settings.return_to.as_deref().unwrap_or_default())?;
    let world = World::new(Rule::LIFE.on(Some(board)), &Cells::default(), &budget())?;
    let pattern = rle::write(&world, &About::default(), &budget())?;
    Ok((visitor.site.store.create_board(&pattern, &return_to, &actor.owner, &visitor.payer()).await?, board))
}

pub async fn update(visitor: &Visitor, id: &str, settings: &BoardSettings) -> Result<(), WebError> {
    let (site, actor) = (&visitor.site, visitor.writer()?);
    let change = site.gates.change(&site.store, id, |live| {
        if !actor.may_change(&live.stored.owner) {
            return Err(StoreError::NotYours("board").into());
        }
        if let Some(address) = &settings.return_to {
            live.stored.return_to = checked_return(visitor, address)?;
        }
        live.world = live.world.under(Rule::LIFE.on(Some(settings.resize(live.board)?)), &budget())?;
        if live.world.population() < live.frame.population {
            return Err(WebError::bad_request(
                "the live cells do not fit on a board of that size; clear it first",
            ));
        }
        Ok(())
    });
    change.await.map(drop)
}

/// The site would be an open redirector if anyone could store any address.
fn checked_return(visitor: &Visitor, address: &str) -> Result<String, WebError> {
    if address.trim().is_empty() {
        return Ok(String::new());
    }
    let is_plain = |url: &Url| {
        ["http", "https"].contains(&url.scheme())
            && url.username().is_empty()
            && url.password().is_none()
            && url.as_str().len() <= LONGEST_ADDRESS
    };
    let url = Url::parse(address).ok().filter(is_plain).ok_or_else(|| {
        WebError::bad_request(format!(
            "the page to return to must be an http or https address of at most {LONGEST_ADDRESS} characters"
        ))
    })?;
    let host = url.host_str().unwrap_or_default();
    let is_well_known = WELL_KNOWN_HOSTS
        .iter()
        .filter_map(|known| host.strip_suffix(known))
        .any(|rest| rest.is_empty() || rest.ends_with('.'));
    let is_listed =
        visitor.site.settings.return_hosts.iter().any(|listed| listed.trim().eq_ignore_ascii_case(host));
    if visitor.user.is_none() && !is_well_known && !is_listed {
        return Err(WebError::Forbidden(
            "without signing in, a board can return only to GitHub, GitLab, Stack Exchange or a host that this site lists",
        ));
    }
    Ok(url.into())
}
