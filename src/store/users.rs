use sqlx::FromRow;

use super::error::unless_duplicate;
use super::ledger::Ledger;
use super::{Email, Name, Owner, PasswordHash, Store, StoreError, token};

#[derive(Clone, FromRow)]
pub struct User {
    pub id: String,
    pub name: String,
    pub email: String,
    pub password_hash: PasswordHash,
    is_admin: i64,
}

impl User {
    pub fn is_admin(&self) -> bool {
        self.is_admin != 0
    }
}

pub struct Profile {
    pub name: Name,
    pub email: Email,
    pub is_admin: bool,
}

impl Store {
    /// Returns the new user's id.
    pub async fn create_user(
        &self,
        profile: &Profile,
        password: &PasswordHash,
    ) -> Result<String, StoreError> {
        let id = token(16);
        let insert = sqlx::query(
            "INSERT INTO users (id, name, email, password_hash, is_admin) VALUES (?, ?, ?, ?, ?)",
        );
        let insert = insert.bind(&id).bind(profile.name.as_str()).bind(profile.email.as_str()).bind(password);
        let outcome = insert.bind(i64::from(profile.is_admin)).execute(&self.pool).await;
        unless_duplicate(outcome)?.map(|_| id).ok_or(StoreError::EmailTaken)
    }

    pub async fn users(&self) -> Result<Vec<User>, StoreError> {
        Ok(sqlx::query_as("SELECT * FROM users ORDER BY email").fetch_all(&self.pool).await?)
    }

    pub async fn user_by_email(&self, email: &Email) -> Result<Option<User>, StoreError> {
        Ok(sqlx::query_as("SELECT * FROM users WHERE email = ?")
            .bind(email.as_str())
            .fetch_optional(&self.pool)
            .await?)
    }

    pub async fn update_user(
        &self,
        id: &str,
        profile: &Profile,
        password: Option<&PasswordHash>,
    ) -> Result<(), StoreError> {
        let mut ledger = self.ledger().await?;
        let update = sqlx::query("UPDATE users SET name = ?, email = ?, is_admin = ? WHERE id = ?");
        let update =
            update.bind(profile.name.as_str()).bind(profile.email.as_str()).bind(i64::from(profile.is_admin));
        let outcome = unless_duplicate(update.bind(id).execute(&mut *ledger.transaction).await)?;
        if outcome.ok_or(StoreError::EmailTaken)?.rows_affected() == 0 {
            return Err(StoreError::NotFound("user"));
        }
        if let Some(password) = password {
            ledger.set_password(id, password).await?;
        }
        ledger.commit_if_an_admin_remains().await
    }

    /// Also ends all of the user's sign-ins.
    pub async fn change_password(&self, id: &str, password: &PasswordHash) -> Result<(), StoreError> {
        let mut ledger = self.ledger().await?;
        ledger.set_password(id, password).await?;
        ledger.commit().await
    }

    /// What the user saved passes to an admin, so that no link to it breaks.
    pub async fn remove_user(&self, id: &str, remover: &str) -> Result<(), StoreError> {
        let mut ledger = self.ledger().await?;
        let delete =
            sqlx::query("DELETE FROM users WHERE id = ?").bind(id).execute(&mut *ledger.transaction).await?;
        if delete.rows_affected() == 0 {
            return Err(StoreError::NotFound("user"));
        }
        ledger.end_sessions(id).await?;
        let admins = ledger.admins().await?;
        let heir =
            admins.iter().find(|&admin| admin == remover).or(admins.first()).ok_or(StoreError::LastAdmin)?;
        ledger.hand_over(&Owner::user(id), &Owner::user(heir)).await?;
        ledger.commit().await
    }
}

impl Ledger<'_> {
    async fn set_password(&mut self, id: &str, password: &PasswordHash) -> Result<(), StoreError> {
        let update = sqlx::query("UPDATE users SET password_hash = ? WHERE id = ?").bind(password).bind(id);
        update.execute(&mut *self.transaction).await?;
        self.end_sessions(id).await
    }

    async fn admins(&mut self) -> Result<Vec<String>, StoreError> {
        Ok(sqlx::query_scalar("SELECT id FROM users WHERE is_admin = 1")
            .fetch_all(&mut *self.transaction)
            .await?)
    }

    async fn commit_if_an_admin_remains(mut self) -> Result<(), StoreError> {
        if self.admins().await?.is_empty() { Err(StoreError::LastAdmin) } else { self.commit().await }
    }
}
