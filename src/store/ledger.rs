//! Changes that must see each other, across all processes: those to the quotas and to the admins.
//! Each is a transaction that starts by writing one and the same row, so they happen one at a time.

use sqlx::{Any, AnyPool, AssertSqlSafe, Transaction};
use tokio::sync::MutexGuard;

use super::error::unless_duplicate;
use super::{Actor, Owner, Store, StoreError, WAIT_FOR_A_CONNECTION, digest};
use crate::life::MEGABYTE;

const TOTAL: &str = "total";
/// What a row and its index entries take, besides its content.
const ROW_BYTES: usize = 1024;

#[derive(Debug, Clone, Copy)]
pub struct Quotas {
    pub megabytes_per_address: u32,
    pub megabytes_in_total: u32,
}

/// Whose quota something new is stored on.
pub enum Payer {
    /// Accounts have none.
    Account,
    Address(String, Quotas),
}

/// What a row took from the quotas, which it gives back when it is deleted.
#[derive(Default)]
pub(super) struct Charge {
    pub payer: String,
    pub bytes: i64,
}

pub(super) struct Ledger<'a> {
    pub transaction: Transaction<'static, Any>,
    _turn: MutexGuard<'a, ()>,
}

pub(super) async fn open(pool: &AnyPool) -> Result<(), StoreError> {
    unless_duplicate(
        sqlx::query("INSERT INTO quotas (payer, used) VALUES (?, 0)").bind(TOTAL).execute(pool).await,
    )?;
    Ok(())
}

impl Store {
    pub(super) async fn ledger(&self) -> Result<Ledger<'_>, StoreError> {
        // In an outage the queue would otherwise fail one by one, each after a full wait.
        let turn = tokio::time::timeout(2 * WAIT_FOR_A_CONNECTION, self.ledger_turn.lock()).await;
        let turn = turn.map_err(|_| sqlx::Error::PoolTimedOut)?;
        let mut ledger = Ledger { transaction: self.pool.begin().await?, _turn: turn };
        ledger.add(TOTAL, 0).await?;
        Ok(ledger)
    }

    pub(super) async fn charge(
        &self,
        ledger: &mut Ledger<'_>,
        payer: &Payer,
        content: usize,
    ) -> Result<Charge, StoreError> {
        let Payer::Address(address, quotas) = payer else { return Ok(Charge::default()) };
        let charge =
            Charge { payer: digest([&self.address_salt, address]), bytes: (content + ROW_BYTES) as i64 };
        let exceeds = |used: i64, megabytes: u32| used > i64::from(megabytes) * MEGABYTE as i64;
        if exceeds(ledger.add_and_read(&charge.payer, charge.bytes).await?, quotas.megabytes_per_address) {
            return Err(StoreError::AddressQuota { megabytes: quotas.megabytes_per_address });
        }
        if exceeds(ledger.add_and_read(TOTAL, charge.bytes).await?, quotas.megabytes_in_total) {
            return Err(StoreError::TotalQuota { megabytes: quotas.megabytes_in_total });
        }
        Ok(charge)
    }

    /// Deletes a `pattern` or a `board`, and gives back its charge.
    pub(super) async fn delete_owned(
        &self,
        what: &'static str,
        id: &str,
        actor: &Actor,
    ) -> Result<(), StoreError> {
        let mut ledger = self.ledger().await?;
        let select = AssertSqlSafe(format!("SELECT owner, payer, charge FROM {what}s WHERE id = ?"));
        let row: Option<(Owner, String, i64)> =
            sqlx::query_as(select).bind(id).fetch_optional(&mut *ledger.transaction).await?;
        let (owner, payer, bytes) = row.ok_or(StoreError::NotFound(what))?;
        actor.check(&owner, what)?;
        let delete = AssertSqlSafe(format!("DELETE FROM {what}s WHERE id = ?"));
        sqlx::query(delete).bind(id).execute(&mut *ledger.transaction).await?;
        ledger.add(&payer, -bytes).await?;
        ledger.add(TOTAL, -bytes).await?;
        ledger.commit().await
    }
}

impl Ledger<'_> {
    pub async fn commit(self) -> Result<(), StoreError> {
        Ok(self.transaction.commit().await?)
    }

    /// Gives all of one owner's patterns and boards to another.
    pub async fn hand_over(&mut self, from: &Owner, to: &Owner) -> Result<(), StoreError> {
        for statement in
            ["UPDATE patterns SET owner = ? WHERE owner = ?", "UPDATE boards SET owner = ? WHERE owner = ?"]
        {
            sqlx::query(statement).bind(to).bind(from).execute(&mut *self.transaction).await?;
        }
        Ok(())
    }

    /// Returns whether the payer has a row.
    async fn add(&mut self, payer: &str, bytes: i64) -> Result<bool, StoreError> {
        let update = sqlx::query("UPDATE quotas SET used = used + ? WHERE payer = ?").bind(bytes).bind(payer);
        Ok(update.execute(&mut *self.transaction).await?.rows_affected() > 0)
    }

    async fn add_and_read(&mut self, payer: &str, bytes: i64) -> Result<i64, StoreError> {
        if !self.add(payer, bytes).await? {
            let insert =
                sqlx::query("INSERT INTO quotas (payer, used) VALUES (?, ?)").bind(payer).bind(bytes);
            insert.execute(&mut *self.transaction).await?;
        }
        let select = sqlx::query_scalar("SELECT used FROM quotas WHERE payer = ?").bind(payer);
        Ok(select.fetch_one(&mut *self.transaction).await?)
    }
}
