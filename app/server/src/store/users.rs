//! Accounts, and the count of guests.

use api::admin::USER_GROUP;

use super::{Result, Store};

/// It has no `Debug`, so that it cannot end up in a log.
#[derive(Clone)]
pub struct User {
    pub id: String,
    pub name: String,
    pub password_hash: String,
    pub recovery_hash: String,
}

impl Store {
    /// False if the name is taken.
    pub async fn add_user(&self, user: &User, name_key: &str, now: i64) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let added = sqlx::query(
            "INSERT INTO users (id, name, name_key, password_hash, recovery_hash, created_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (name_key) DO NOTHING",
        )
        .bind(&user.id)
        .bind(&user.name)
        .bind(name_key)
        .bind(&user.password_hash)
        .bind(&user.recovery_hash)
        .bind(now)
        .execute(&mut *transaction)
        .await?;
        if added.rows_affected() == 0 {
            return Ok(false);
        }
        sqlx::query("INSERT INTO group_members (user_id, group_name) VALUES ($1, $2)")
            .bind(&user.id)
            .bind(USER_GROUP)
            .execute(&mut *transaction)
            .await?;
        sqlx::query(
            "INSERT INTO player_coach_profile (user_id, hands, last_seq, created_at, updated_at)
             VALUES ($1, 0, 0, $2, $2)",
        )
        .bind(&user.id)
        .bind(now)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await.map(|()| true)
    }

    pub async fn user_named(&self, name_key: &str) -> Result<Option<User>> {
        let row = sqlx::query_as(
            "SELECT id, name, password_hash, recovery_hash FROM users WHERE name_key = $1",
        )
        .bind(name_key)
        .fetch_optional(&self.readers)
        .await?;
        Ok(row.map(|(id, name, password_hash, recovery_hash)| User {
            id,
            name,
            password_hash,
            recovery_hash,
        }))
    }

    /// Ends all the user's sign-ins. False if the secrets are no longer those of `old`, so that a
    /// recovery code cannot be spent twice.
    pub async fn replace_secrets(&self, old: &User, new: &User) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let replaced = sqlx::query(
            "UPDATE users SET password_hash = $1, recovery_hash = $2
             WHERE id = $3 AND password_hash = $4 AND recovery_hash = $5",
        )
        .bind(&new.password_hash)
        .bind(&new.recovery_hash)
        .bind(&old.id)
        .bind(&old.password_hash)
        .bind(&old.recovery_hash)
        .execute(&mut *transaction)
        .await?;
        if replaced.rows_affected() == 0 {
            return Ok(false);
        }
        sqlx::query("DELETE FROM sign_ins WHERE user_id = $1")
            .bind(&old.id)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await.map(|()| true)
    }

    /// False if the password is no longer that of `user`.
    pub async fn replace_recovery_hash(&self, user: &User, recovery_hash: &str) -> Result<bool> {
        let replaced =
            sqlx::query("UPDATE users SET recovery_hash = $1 WHERE id = $2 AND password_hash = $3")
                .bind(recovery_hash)
                .bind(&user.id)
                .bind(&user.password_hash)
                .execute(&self.writers)
                .await?;
        Ok(replaced.rows_affected() > 0)
    }

    /// Every table that names a user deletes its rows with them.
    pub async fn delete_user(&self, id: &str) -> Result<()> {
        let mut transaction = self.begin().await?;
        // An upload takes this lock first too, so the two cannot deadlock.
        for statement in [
            "DELETE FROM player_coach_profile WHERE user_id = $1",
            "DELETE FROM model_usage WHERE spender = $1",
            "DELETE FROM users WHERE id = $1",
        ] {
            sqlx::query(statement).bind(id).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    pub async fn note_guest(&self, id: &str, now: i64, is_converted: bool) -> Result<()> {
        sqlx::query(
            "INSERT INTO guests (id, first_seen, converted_at) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE
             SET converted_at = COALESCE(guests.converted_at, excluded.converted_at)",
        )
        .bind(id)
        .bind(now)
        .bind(is_converted.then_some(now))
        .execute(&self.writers)
        .await
        .map(drop)
    }
}
