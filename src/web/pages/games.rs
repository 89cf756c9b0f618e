//! The two games of the front page, and the empty board.

use actix_web::web::{Data, Query};
use askama::Template;
use serde::Deserialize;

use super::player::{Mode, Player};
use super::{Page, redirect, render};
use crate::catalog::Classic;
use crate::formats::{self, About, Pattern};
use crate::life::{Board, Budget, Cells, Edges, LifeError, Rect, Rule, World, soup};
use crate::web::{Site, WebError};

const BOARD: Board = Board { width: 38, height: 38, edges: Edges::Dead };
pub const RULE: Rule = Rule::LIFE.on(Some(BOARD));
/// The side of a random pattern on the plane.
const SOUP_SIDE: u64 = 64;

pub fn random_board(seed: u64, rule: Rule, budget: &Budget) -> Result<World, LifeError> {
    let area = rule.board.map_or(Rect::centred(SOUP_SIDE, SOUP_SIDE), Board::area);
    budget.hold((area.width() * area.height()) as usize)?;
    World::new(rule, &soup(seed, area, budget)?, budget)
}

/// From this place each glider is swept away at the edge, so the gun fires for ever.
pub fn gun_board(budget: &Budget) -> Result<World, WebError> {
    let gun = Classic::find("gosper-glider-gun").ok_or(WebError::NotFound("pattern"))?;
    let cells =
        gun.pattern.world.cells(budget)?.moved((BOARD.area().left + 1, BOARD.area().top + 8), budget)?;
    Ok(World::new(RULE, &cells, budget)?)
}

#[derive(Template)]
#[template(path = "game.html")]
struct Game {
    player: Player,
}

#[derive(Deserialize)]
pub struct GameQuery {
    seed: Option<u64>,
    rule: Option<String>,
    pattern: Option<String>,
    /// For Step and Back without JavaScript.
    #[serde(default)]
    at: u64,
}

impl GameQuery {
    fn rule(&self) -> Result<Rule, WebError> {
        Ok(self.rule.as_deref().map_or(Ok(RULE), formats::parse_rule)?)
    }
}

pub async fn random(site: Data<Site>, Query(query): Query<GameQuery>) -> Page {
    let rule = query.rule()?;
    let mut address = vec![("seed", query.seed.unwrap_or_else(|| rand::random::<u32>().into()).to_string())];
    address.extend((rule != RULE).then(|| ("rule", rule.to_string())));
    let Some(seed) = query.seed else {
        // A canonical rule has no character that needs escaping.
        let pairs: Vec<_> = address.iter().map(|(name, value)| format!("{name}={value}")).collect();
        return Ok(redirect(&format!("/random?{}", pairs.join("&"))));
    };
    let open = move |budget: &Budget| with_text(random_board(seed, rule, budget)?, budget);
    let player = Player::open(&site, "Random pattern", Mode::Play, query.at, 0, open).await?;
    render(&Game { player: player.at_address(address) })
}

pub async fn gun(site: Data<Site>, Query(query): Query<GameQuery>) -> Page {
    let open = |budget: &Budget| with_text(gun_board(budget)?, budget);
    render(&Game { player: Player::open(&site, "Gosper Glider Gun", Mode::Play, query.at, 0, open).await? })
}

/// An empty board, or the pattern that a shared link holds.
pub async fn design(site: Data<Site>, Query(query): Query<GameQuery>) -> Page {
    let player = match query.pattern {
        Some(text) => Player::of_text(&site, "Design", Mode::Design, query.at, text.clone())
            .await?
            .at_address(vec![("pattern", text)]),
        None => {
            let rule = query.rule()?;
            let open = move |budget: &Budget| with_text(World::new(rule, &Cells::default(), budget)?, budget);
            Player::open(&site, "Design", Mode::Design, query.at, 0, open).await?
        }
    };
    render(&Game { player })
}

fn with_text(world: World, budget: &Budget) -> Result<(Pattern, String), WebError> {
    let text = formats::write_whole(&world, &About::default(), budget)?;
    Ok((Pattern { world, about: About::default() }, text))
}
