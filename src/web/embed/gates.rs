//! A page of 49 images is 49 requests at once for one row. They queue at a gate, and share a query
//! if it started after they arrived, so none is ever answered from older state than it could expect.
//! Writers queue too; between processes, a version number decides.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, MutexGuard};

use super::{LONGEST_SIDE, budget};
use crate::formats::{self, About, rle};
use crate::life::{Board, Frame, World};
use crate::render;
use crate::store::{Store, StoredBoard};
use crate::web::WebError;

const GATES: usize = 256;
const LONGEST_WAIT: Duration = Duration::from_secs(15);

pub struct LiveBoard {
    pub stored: StoredBoard,
    pub board: Board,
    pub world: World,
    pub frame: Frame,
}

impl LiveBoard {
    pub fn is_alive(&self, row: u32, column: u32) -> Result<bool, WebError> {
        let is_on_the_board = row < self.board.height && column < self.board.width;
        is_on_the_board
            .then(|| self.frame.is_alive(column, row))
            .ok_or(WebError::NotFound("cell on this board"))
    }

    async fn read(store: &Store, id: &str) -> Result<Self, WebError> {
        let stored = store.board(id).await?;
        let world = formats::parse(&stored.pattern, None, &budget())?.world;
        let board = world.rule().board.ok_or(WebError::Internal("a stored board has no size".into()))?;
        Ok(Self { stored, board, frame: render::portrait(&world, LONGEST_SIDE), world })
    }
}

#[derive(Default)]
struct Gate {
    /// The last board read through this gate, and when its query started.
    reading: Mutex<Option<(Instant, Arc<LiveBoard>)>>,
    writing: Mutex<()>,
}

/// Boards share a fixed number of gates, by the hash of their id.
pub struct Gates {
    gates: [Gate; GATES],
    hasher: RandomState,
}

impl Default for Gates {
    fn default() -> Self {
        Self { gates: std::array::from_fn(|_| Gate::default()), hasher: RandomState::new() }
    }
}

impl Gates {
    pub async fn read(&self, store: &Store, id: &str) -> Result<Arc<LiveBoard>, WebError> {
        let arrived = Instant::now();
        let mut last = enter(&self.gate(id).reading).await?;
        if let Some((_, live)) =
            last.as_ref().filter(|(started, live)| *started > arrived && live.stored.id == id)
        {
            return Ok(Arc::clone(live));
        }
        let started = Instant::now();
        let live = Arc::new(LiveBoard::read(store, id).await?);
        *last = Some((started, Arc::clone(&live)));
        Ok(live)
    }

    /// Applies `change` to the latest state, as often as another process gets in first.
    pub async fn change(
        &self,
        store: &Store,
        id: &str,
        change: impl Fn(&mut LiveBoard) -> Result<(), WebError>,
    ) -> Result<StoredBoard, WebError> {
        let _turn = enter(&self.gate(id).writing).await?;
        loop {
            let mut live = LiveBoard::read(store, id).await?;
            change(&mut live)?;
            live.stored.pattern = rle::write(&live.world, &About::default(), &budget())?;
            if store.replace_board(&live.stored).await? {
                return Ok(live.stored);
            }
        }
    }

    fn gate(&self, id: &str) -> &Gate {
        &self.gates[self.hasher.hash_one(id) as usize % GATES]
    }
}

async fn enter<T>(gate: &Mutex<T>) -> Result<MutexGuard<'_, T>, WebError> {
    tokio::time::timeout(LONGEST_WAIT, gate.lock()).await.map_err(|_| WebError::Busy)
}
