use std::time::Duration;

use super::ledger::Ledger;
use super::{Owner, Store, StoreError, User, digest, now, token};

pub const SESSION_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

impl Store {
    /// Signs a user in and adopts what their browser saved. Returns the cookie's token, or `None` if
    /// the user's password has changed since it was checked.
    pub async fn start_session(&self, user: &User, browser: &Owner) -> Result<Option<String>, StoreError> {
        let (token, mut ledger) = (token(43), self.ledger().await?);
        sqlx::query("DELETE FROM sessions WHERE expires_at < ?")
            .bind(now())
            .execute(&mut *ledger.transaction)
            .await?;
        let insert = sqlx::query(
            "INSERT INTO sessions (token_hash, user_id, expires_at)
             SELECT ?, id, ? FROM users WHERE id = ? AND password_hash = ?",
        );
        let insert = insert.bind(digest([&token])).bind(now() + SESSION_LIFETIME.as_micros() as i64);
        if insert
            .bind(&user.id)
            .bind(&user.password_hash)
            .execute(&mut *ledger.transaction)
            .await?
            .rows_affected()
            == 0
        {
            return Ok(None);
        }
        ledger.hand_over(browser, &Owner::user(&user.id)).await?;
        ledger.commit().await.map(|()| Some(token))
    }

    pub async fn signed_in_user(&self, token: &str) -> Result<Option<User>, StoreError> {
        let select = sqlx::query_as(
            "SELECT users.* FROM sessions JOIN users ON id = user_id WHERE token_hash = ? AND expires_at > ?",
        );
        Ok(select.bind(digest([token])).bind(now()).fetch_optional(&self.pool).await?)
    }

    pub async fn end_session(&self, token: &str) -> Result<(), StoreError> {
        sqlx::query("DELETE FROM sessions WHERE token_hash = ?")
            .bind(digest([token]))
            .execute(&self.pool)
            .await?;
        Ok(())
    }
}

impl Ledger<'_> {
    pub(super) async fn end_sessions(&mut self, user_id: &str) -> Result<(), StoreError> {
        sqlx::query("DELETE FROM sessions WHERE user_id = ?")
            .bind(user_id)
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }
}
