use sqlx::FromRow;

use super::error::unless_duplicate;
use super::{Actor, Owner, Payer, Store, StoreError, now, token};

/// As long as it can be while a 7x7 snippet, which repeats it a hundred times, fits in a profile.
pub const BOARD_ID_LENGTH: usize = 7;
/// A board is charged for the most that it can come to hold.
const LARGEST_BOARD_BYTES: usize = 6000;

#[derive(Debug, Clone, FromRow)]
pub struct StoredBoard {
    pub id: String,
    pub owner: Owner,
    /// RLE, with the size and the generation.
    pub pattern: String,
    pub version: i64,
    /// The page that actions lead back to, or nothing for the board's own.
    pub return_to: String,
}

impl Store {
    /// Returns the new board's id.
    pub async fn create_board(
        &self,
        pattern: &str,
        return_to: &str,
        owner: &Owner,
        payer: &Payer,
    ) -> Result<String, StoreError> {
        let mut ledger = self.ledger().await?;
        let charge = self.charge(&mut ledger, payer, LARGEST_BOARD_BYTES).await?;
        loop {
            let id = token(BOARD_ID_LENGTH);
            let insert = sqlx::query(
                "INSERT INTO boards (id, owner, pattern, version, return_to, payer, charge, created_at)
                 VALUES (?, ?, ?, 0, ?, ?, ?, ?)",
            );
            let insert = insert
                .bind(&id)
                .bind(owner)
                .bind(pattern)
                .bind(return_to)
                .bind(&charge.payer)
                .bind(charge.bytes);
            if unless_duplicate(insert.bind(now()).execute(&mut *ledger.transaction).await)?.is_some() {
                return ledger.commit().await.map(|()| id);
            }
        }
    }

    pub async fn board(&self, id: &str) -> Result<StoredBoard, StoreError> {
        let select = sqlx::query_as("SELECT id, owner, pattern, version, return_to FROM boards WHERE id = ?");
        select.bind(id).fetch_optional(&self.pool).await?.ok_or(StoreError::NotFound("board"))
    }

    /// The ids of an owner's newest boards.
    pub async fn boards_of(&self, owner: &Owner) -> Result<Vec<String>, StoreError> {
        let select =
            sqlx::query_scalar("SELECT id FROM boards WHERE owner = ? ORDER BY created_at DESC LIMIT 100");
        Ok(select.bind(owner).fetch_all(&self.pool).await?)
    }

    /// Stores a changed board as the next version, unless someone else has stored one first.
    pub async fn replace_board(&self, board: &StoredBoard) -> Result<bool, StoreError> {
        let update = sqlx::query(
            "UPDATE boards SET pattern = ?, return_to = ?, version = version + 1 WHERE id = ? AND version = ?",
        );
        let update = update.bind(&board.pattern).bind(&board.return_to).bind(&board.id).bind(board.version);
        Ok(update.execute(&self.pool).await?.rows_affected() == 1)
    }

    pub async fn delete_board(&self, id: &str, actor: &Actor) -> Result<(), StoreError> {
        self.delete_owned("board", id, actor).await
    }
}
