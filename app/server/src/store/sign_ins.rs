//! Sign-ins, by the hash of the token in their cookie.

use api::admin::{CAN_ACCESS_COACH, CAN_ADMINISTER};
use api::viewer::Account;

use super::{Result, Store, User};

impl Store {
    /// Does nothing if the password has changed since `user` was read.
    pub async fn add_sign_in(
        &self,
        token_hash: &str,
        user: &User,
        now: i64,
        expires_at: i64,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        // Locks the user's row, so that a change of password comes wholly before or after.
        let unchanged =
            sqlx::query("UPDATE users SET name = name WHERE id = $1 AND password_hash = $2")
                .bind(&user.id)
                .bind(&user.password_hash)
                .execute(&mut *transaction)
                .await?;
        if unchanged.rows_affected() == 0 {
            return Ok(());
        }
        sqlx::query("DELETE FROM sign_ins WHERE user_id = $1 AND expires_at <= $2")
            .bind(&user.id)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        sqlx::query("INSERT INTO sign_ins (token_hash, user_id, expires_at) VALUES ($1, $2, $3)")
            .bind(token_hash)
            .bind(&user.id)
            .bind(expires_at)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await
    }

    /// The account with its permissions as they are now, and when the sign-in expires.
    pub async fn signed_in(&self, token_hash: &str, now: i64) -> Result<Option<(Account, i64)>> {
        let rows: Vec<(String, String, i64, Option<String>)> = sqlx::query_as(
            "SELECT users.id, users.name, expires_at, permission FROM sign_ins
             JOIN users ON users.id = sign_ins.user_id
             LEFT JOIN group_members ON group_members.user_id = users.id
             LEFT JOIN group_permissions ON group_permissions.group_name = group_members.group_name
             WHERE token_hash = $1 AND expires_at > $2",
        )
        .bind(token_hash)
        .bind(now)
        .fetch_all(&self.readers)
        .await?;
        let expires_at = rows.first().map(|row| row.2);
        let granted = rows.into_iter().map(|(id, name, _, permission)| (id, name, permission));
        Ok(account_in(granted.collect()).zip(expires_at))
    }

    pub async fn account_named(&self, name_key: &str) -> Result<Option<Account>> {
        let rows = sqlx::query_as(
            "SELECT id, name, permission FROM users
             LEFT JOIN group_members ON user_id = id
             LEFT JOIN group_permissions USING (group_name) WHERE name_key = $1",
        );
        Ok(account_in(rows.bind(name_key).fetch_all(&self.readers).await?))
    }

    pub async fn extend_sign_in(&self, token_hash: &str, expires_at: i64) -> Result<()> {
        sqlx::query("UPDATE sign_ins SET expires_at = $1 WHERE token_hash = $2")
            .bind(expires_at)
            .bind(token_hash)
            .execute(&self.writers)
            .await
            .map(drop)
    }

    pub async fn end_sign_in(&self, token_hash: &str) -> Result<()> {
        sqlx::query("DELETE FROM sign_ins WHERE token_hash = $1")
            .bind(token_hash)
            .execute(&self.writers)
            .await
            .map(drop)
    }
}

/// The rows hold an id and a name, once for each permission.
fn account_in(rows: Vec<(String, String, Option<String>)>) -> Option<Account> {
    let may = |permission| rows.iter().any(|row| row.2.as_deref() == Some(permission));
    let (can_access_coach, can_administer) = (may(CAN_ACCESS_COACH), may(CAN_ADMINISTER));
    let (id, name, _) = rows.into_iter().next()?;
    Some(Account { id, name, can_access_coach, can_administer })
}
