//! Accounts and groups, for the server functions and for `cardcaddy admin`.

mod hasher;
mod names;
pub(super) mod secrets;

use api::admin::{Directory, GroupChange};
use api::viewer::Account;
use api::{ApiError, ErrorCode, Reply};

use super::now;
use super::store::{GroupError, Store, User};
use hasher::Hasher;
pub use names::name_key;

pub struct Accounts {
    store: Store,
    hasher: Hasher,
}

pub(super) fn wrong_password() -> ApiError {
    ErrorCode::WrongCredentials.because("The name or the password is wrong.")
}

fn changed_elsewhere() -> ApiError {
    ErrorCode::WrongCredentials.because("The password has just been changed elsewhere.")
}

impl Accounts {
    pub fn new(store: Store) -> Self {
        Self { store, hasher: Hasher::new() }
    }

    /// Gives the recovery code too.
    pub async fn register(&self, name: &str, password: String) -> Reply<(User, String)> {
        let (name, code) = (names::checked(name)?, secrets::recovery_code()?);
        let user = User {
            id: secrets::id()?,
            password_hash: self.hash(password).await?,
            recovery_hash: secrets::recovery_digest(&code),
            name,
        };
        if !self.store.add_user(&user, &name_key(&user.name), now()).await? {
            return Err(ErrorCode::NameTaken.because(format!("The name “{}” is taken.", user.name)));
        }
        tracing::info!(user = user.id, "account created");
        metrics::counter!("cardcaddy_accounts_created_total").increment(1);
        Ok((user, code))
    }

    pub async fn find(&self, name: &str) -> Reply<Option<User>> {
        Ok(self.store.user_named(&name_key(name)).await?)
    }

    /// An unknown name takes as long, and gets the same answer, as a wrong password.
    pub async fn verify(&self, name: &str, password: String) -> Reply<User> {
        let user = self.find(name).await?;
        let hash = user.as_ref().map(|user| user.password_hash.as_str());
        let is_right = self.hasher.verify(password, hash).await?;
        user.filter(|_| is_right).ok_or_else(|| {
            metrics::counter!("cardcaddy_wrong_passwords_total").increment(1);
            wrong_password()
        })
    }

    /// Ends all the user's sign-ins.
    pub async fn set_password(&self, user: User, password: String) -> Reply<User> {
        let recovery_hash = user.recovery_hash.clone();
        self.replace_secrets(user, password, recovery_hash).await
    }

    /// Gives the next recovery code too.
    pub async fn recover(&self, name: &str, code: &str, password: String) -> Reply<(User, String)> {
        let given = secrets::recovery_digest(code);
        let user = self.find(name).await?.filter(|user| user.recovery_hash == given);
        let user = user.ok_or_else(|| {
            ErrorCode::WrongCredentials.because("The name or the recovery code is wrong.")
        })?;
        let next = secrets::recovery_code()?;
        Ok((self.replace_secrets(user, password, secrets::recovery_digest(&next)).await?, next))
    }

    pub async fn new_recovery_code(&self, user: &User) -> Reply<String> {
        let code = secrets::recovery_code()?;
        if !self.store.replace_recovery_hash(user, &secrets::recovery_digest(&code)).await? {
            return Err(changed_elsewhere());
        }
        tracing::info!(user = user.id, "recovery code replaced");
        Ok(code)
    }

    async fn replace_secrets(
        &self,
        old: User,
        password: String,
        recovery_hash: String,
    ) -> Reply<User> {
        let new = User { password_hash: self.hash(password).await?, recovery_hash, ..old.clone() };
        if !self.store.replace_secrets(&old, &new).await? {
            return Err(changed_elsewhere());
        }
        tracing::info!(user = new.id, "password changed");
        Ok(new)
    }

    async fn hash(&self, password: String) -> Reply<String> {
        secrets::check_password(&password)?;
        self.hasher.hash(password).await
    }

    pub async fn delete(&self, user: &User) -> Reply<()> {
        self.store.delete_user(&user.id).await?;
        tracing::info!(user = user.id, "account deleted");
        Ok(())
    }

    pub async fn directory(&self, search: &str) -> Reply<Directory> {
        Ok(self.store.directory(&name_key(search)).await?)
    }

    /// `admin` is absent on the command line, which can never be locked out.
    pub async fn change_group(&self, change: &GroupChange, admin: Option<&Account>) -> Reply<()> {
        let change = match change {
            GroupChange::Create { group } => {
                GroupChange::Create { group: name_key(&names::checked(group)?) }
            }
            GroupChange::Delete { group } => GroupChange::Delete { group: name_key(group) },
            &GroupChange::Permission { ref group, ref permission, granted } => {
                GroupChange::Permission {
                    group: name_key(group),
                    permission: name_key(permission),
                    granted,
                }
            }
            &GroupChange::Membership { ref group, ref user, member } => {
                GroupChange::Membership { group: name_key(group), user: name_key(user), member }
            }
        };
        let admin = admin.map(|admin| admin.id.as_str());
        self.store.change_group(&change, admin).await.map_err(|error| match error {
            GroupError::Database(error) => error.into(),
            GroupError::Unknown(..) => ErrorCode::NotFound.because(error.to_string()),
            GroupError::Taken(_) => ErrorCode::NameTaken.because(error.to_string()),
            GroupError::BuiltIn(_) | GroupError::LocksOut => {
                ErrorCode::Invalid.because(error.to_string())
            }
        })?;
        tracing::info!(admin, ?change, "groups changed");
        Ok(())
    }
}
