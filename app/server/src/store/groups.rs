//! Groups, their permissions and their members.

use api::admin::{
    ADMIN_GROUP, CAN_ADMINISTER, Directory, Group, GroupChange, MOST_USERS_LISTED, Member,
    USER_GROUP,
};
use sqlx::AnyConnection;

use super::{Result, Store};

#[derive(Debug, thiserror::Error)]
pub enum GroupError {
    #[error("There is no {0} named “{1}”.")]
    Unknown(&'static str, String),
    #[error("There is already a group named “{0}”.")]
    Taken(String),
    #[error("The group “{0}” is built in, and cannot be deleted.")]
    BuiltIn(String),
    #[error("That would take away your own right to administer. Ask another admin to do it.")]
    LocksOut,
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl Store {
    pub async fn directory(&self, part_of_name_key: &str) -> Result<Directory> {
        let permissions = sqlx::query_scalar("SELECT name FROM permissions ORDER BY name")
            .fetch_all(&self.readers)
            .await?;
        let granted: Vec<(String, String)> =
            sqlx::query_as("SELECT group_name, permission FROM group_permissions")
                .fetch_all(&self.readers)
                .await?;
        let groups: Vec<(String, i64)> = sqlx::query_as(
            "SELECT name, COUNT(user_id) FROM user_groups
             LEFT JOIN group_members ON group_name = name GROUP BY name ORDER BY name",
        )
        .fetch_all(&self.readers)
        .await?;
        let group = |(name, members): (String, i64)| {
            let own = granted.iter().filter(|(group, _)| *group == name);
            Group {
                permissions: own.map(|(_, permission)| permission.clone()).collect(),
                name,
                members,
            }
        };
        let pattern = part_of_name_key.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let found: Vec<(String, String, i64)> = sqlx::query_as(
            "SELECT id, name, hands FROM users JOIN player_coach_profile ON user_id = id
             WHERE name_key LIKE $1 ESCAPE '!' ORDER BY users.created_at DESC LIMIT $2",
        )
        .bind(format!("%{pattern}%"))
        .bind(MOST_USERS_LISTED as i64)
        .fetch_all(&self.readers)
        .await?;
        let mut users = Vec::new();
        for (id, name, hands) in found {
            users.push(Member { name, groups: self.groups_of(&id).await?, hands });
        }
        Ok(Directory { permissions, groups: groups.into_iter().map(group).collect(), users })
    }

    pub async fn groups_of(&self, user: &str) -> Result<Vec<String>> {
        sqlx::query_scalar(
            "SELECT group_name FROM group_members WHERE user_id = $1 ORDER BY group_name",
        )
        .bind(user)
        .fetch_all(&self.readers)
        .await
    }

    /// A membership names its user by name key. `admin` must still be one afterwards.
    pub async fn change_group(
        &self,
        change: &GroupChange,
        admin: Option<&str>,
    ) -> Result<(), GroupError> {
        let mut transaction = self.begin().await?;
        apply(&mut transaction, change).await?;
        if let Some(admin) = admin {
            sqlx::query(
                "SELECT permission FROM group_members JOIN group_permissions USING (group_name)
                 WHERE user_id = $1 AND permission = $2",
            )
            .bind(admin)
            .bind(CAN_ADMINISTER)
            .fetch_optional(&mut *transaction)
            .await?
            .ok_or(GroupError::LocksOut)?;
        }
        Ok(transaction.commit().await?)
    }
}

async fn apply(connection: &mut AnyConnection, change: &GroupChange) -> Result<(), GroupError> {
    const GROUP: (&str, &str) = ("group", "SELECT name FROM user_groups WHERE name = $1");
    const PERMISSION: (&str, &str) = ("permission", "SELECT name FROM permissions WHERE name = $1");
    const USER: (&str, &str) = ("user", "SELECT id FROM users WHERE name_key = $1");
    let query = match change {
        GroupChange::Create { group } if find(connection, GROUP, group).await.is_ok() => {
            return Err(GroupError::Taken(group.clone()));
        }
        GroupChange::Create { group } => {
            sqlx::query("INSERT INTO user_groups (name) VALUES ($1)").bind(group)
        }
        GroupChange::Delete { group } if [USER_GROUP, ADMIN_GROUP].contains(&group.as_str()) => {
            return Err(GroupError::BuiltIn(group.clone()));
        }
        GroupChange::Delete { group } => sqlx::query("DELETE FROM user_groups WHERE name = $1")
            .bind(find(connection, GROUP, group).await?),
        GroupChange::Permission { group, permission, granted } => sqlx::query(if *granted {
            "INSERT INTO group_permissions (group_name, permission) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM group_permissions WHERE group_name = $1 AND permission = $2"
        })
        .bind(find(connection, GROUP, group).await?)
        .bind(find(connection, PERMISSION, permission).await?),
        GroupChange::Membership { group, user, member } => sqlx::query(if *member {
            "INSERT INTO group_members (group_name, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM group_members WHERE group_name = $1 AND user_id = $2"
        })
        .bind(find(connection, GROUP, group).await?)
        .bind(find(connection, USER, user).await?),
    };
    Ok(query.execute(connection).await.map(drop)?)
}

async fn find(
    connection: &mut AnyConnection,
    (what, query): (&'static str, &'static str),
    name: &str,
) -> Result<String, GroupError> {
    let found = sqlx::query_scalar(query).bind(name).fetch_optional(connection).await?;
    found.ok_or_else(|| GroupError::Unknown(what, name.into()))
}
