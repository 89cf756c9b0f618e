use sqlx::{AssertSqlSafe, FromRow};

use super::{Actor, Backend, Name, Owner, Payer, Store, StoreError, now, token};

/// 95 bits: the address is all that keeps an unlisted pattern private.
const ID_LENGTH: usize = 16;
/// No MySQL server's packet limit is lower by default.
const SURELY_ONE_PACKET: usize = 500_000;
/// What the statement takes besides the content.
const STATEMENT_BYTES: usize = 4096;

pub struct NewPattern {
    pub name: Name,
    /// A shelf of the library, or nothing.
    pub kind: &'static str,
    pub rule: String,
    pub population: u128,
    pub is_public: bool,
    /// Gzipped text.
    pub content: Vec<u8>,
}

#[derive(FromRow)]
pub struct Listing {
    pub id: String,
    pub owner: Owner,
    pub name: String,
    pub rule: String,
    pub population: String,
    is_public: i64,
}

impl Listing {
    pub fn is_public(&self) -> bool {
        self.is_public != 0
    }
}

#[derive(FromRow)]
pub struct SavedPattern {
    #[sqlx(flatten)]
    pub listing: Listing,
    pub content: Vec<u8>,
}

pub struct Search<'a> {
    /// Part of a name, in any case.
    pub text: &'a str,
    pub kind: Option<&'static str>,
    pub offset: u32,
    pub limit: u32,
}

const LISTING: &str = "id, owner, name, rule, population, is_public";

impl Store {
    /// Returns the new pattern's id.
    pub async fn save_pattern(
        &self,
        pattern: NewPattern,
        owner: &Owner,
        payer: &Payer,
    ) -> Result<String, StoreError> {
        self.check_packet(pattern.content.len()).await?;
        let (id, mut ledger) = (token(ID_LENGTH), self.ledger().await?);
        let charge = self.charge(&mut ledger, payer, pattern.content.len()).await?;
        sqlx::query(
            "INSERT INTO patterns
             (id, owner, name, search_name, kind, rule, population, is_public, payer, charge, created_at, content)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(&id)
        .bind(owner)
        .bind(pattern.name.as_str())
        .bind(pattern.name.as_str().to_lowercase())
        .bind(pattern.kind)
        .bind(pattern.rule)
        .bind(pattern.population.to_string())
        .bind(i64::from(pattern.is_public))
        .bind(charge.payer)
        .bind(charge.bytes)
        .bind(now())
        .bind(pattern.content)
        .execute(&mut *ledger.transaction)
        .await?;
        ledger.commit().await?;
        Ok(id)
    }

    /// MySQL answers an oversized statement by closing the connection, so ask first.
    async fn check_packet(&self, bytes: usize) -> Result<(), StoreError> {
        if self.backend == Backend::MySql && bytes > SURELY_ONE_PACKET {
            let limit: i64 = sqlx::query_scalar("SELECT CAST(@@max_allowed_packet AS SIGNED)")
                .fetch_one(&self.pool)
                .await?;
            if bytes + STATEMENT_BYTES > limit as usize {
                return Err(StoreError::PacketLimit { bytes, limit: limit as usize });
            }
        }
        Ok(())
    }

    pub async fn pattern(&self, id: &str) -> Result<SavedPattern, StoreError> {
        let select = AssertSqlSafe(format!("SELECT {LISTING}, content FROM patterns WHERE id = ?"));
        sqlx::query_as(select)
            .bind(id)
            .fetch_optional(&self.pool)
            .await?
            .ok_or(StoreError::NotFound("pattern"))
    }

    /// One owner's patterns, or with no owner the public gallery. The newest come first.
    pub async fn search_patterns(
        &self,
        owner: Option<&Owner>,
        search: &Search<'_>,
    ) -> Result<Vec<Listing>, StoreError> {
        let shelf = if owner.is_some() { "owner = ?" } else { "is_public = 1" };
        // The inner query reads an index alone, so only the rows that are shown are visited.
        let select = AssertSqlSafe(format!(
            "SELECT {LISTING} FROM patterns JOIN (
               SELECT {key} AS found FROM patterns
               WHERE {shelf} AND kind LIKE ? AND search_name LIKE ? ESCAPE '!'
               ORDER BY created_at DESC LIMIT ? OFFSET ?
             ) AS page ON found = patterns.{key} ORDER BY created_at DESC",
            key = if self.backend == Backend::Sqlite { "rowid" } else { "id" },
        ));
        let literal = search.text.to_lowercase().replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let query = owner.into_iter().fold(sqlx::query_as(select), |query, owner| query.bind(owner));
        let query = query.bind(search.kind.unwrap_or("%")).bind(format!("%{literal}%"));
        Ok(query.bind(i64::from(search.limit)).bind(i64::from(search.offset)).fetch_all(&self.pool).await?)
    }

    /// Changes whichever is given.
    pub async fn update_pattern(
        &self,
        id: &str,
        name: Option<&Name>,
        is_public: Option<bool>,
        actor: &Actor,
    ) -> Result<(), StoreError> {
        let owner = sqlx::query_scalar("SELECT owner FROM patterns WHERE id = ?")
            .bind(id)
            .fetch_optional(&self.pool)
            .await?;
        actor.check(&owner.ok_or(StoreError::NotFound("pattern"))?, "pattern")?;
        sqlx::query(
            "UPDATE patterns
             SET name = COALESCE(?, name), search_name = COALESCE(?, search_name), is_public = COALESCE(?, is_public)
             WHERE id = ?",
        )
        .bind(name.map(Name::as_str))
        .bind(name.map(|name| name.as_str().to_lowercase()))
        .bind(is_public.map(i64::from))
        .bind(id)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    pub async fn delete_pattern(&self, id: &str, actor: &Actor) -> Result<(), StoreError> {
        self.delete_owned("pattern", id, actor).await
    }
}
