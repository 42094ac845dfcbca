use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use api::ApiError;
use api::admin::{ADMIN_GROUP, GroupChange};
use server::Database;
use server::accounts::Accounts;
use server::store::Opening;

use super::Failure;
use super::output::printable;

#[derive(clap::Args)]
#[command(mut_arg("database_url", |option| option.global(true)))]
pub struct Args {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Create an account. The password is asked for, or read from standard input
    CreateUser {
        name: String,
        /// Also put it in the group `admin`
        #[arg(long)]
        admin: bool,
    },
    /// Give an account a new password, and end its sign-ins
    SetPassword { name: String },
    /// Put an account in a group
    Grant { name: String, group: String },
    /// Take an account out of a group
    Revoke { name: String, group: String },
    /// Copy the database to a new file, while servers go on using it
    Backup { file: PathBuf },
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        Self::refused(error)
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    // A database error is logged, and only its kind is returned.
    tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(tracing::Level::ERROR).init();
    let done = super::runtime()?.block_on(async {
        let opening = match args.task {
            Task::CreateUser { .. } => Opening::CreateIfMissing,
            Task::Backup { .. } => Opening::Unchanged,
            _ => Opening::Existing,
        };
        let store = args.database.open_as(opening).await.map_err(Failure::refused)?;
        let accounts = Accounts::new(store.clone());
        let done = match &args.task {
            Task::CreateUser { name, admin } => create_user(&accounts, name, *admin).await,
            Task::SetPassword { name } => set_password(&accounts, name).await,
            Task::Grant { name, group } => set_member(&accounts, name, group, true).await,
            Task::Revoke { name, group } => set_member(&accounts, name, group, false).await,
            Task::Backup { file } => {
                let copied = store.back_up(file).await.map_err(Failure::refused);
                copied.map(|()| format!("Backed up to {}.", file.display()))
            }
        };
        store.close().await;
        done
    })?;
    Ok(writeln!(out, "{}", printable(done))?)
}

async fn create_user(accounts: &Accounts, name: &str, is_admin: bool) -> Result<String, Failure> {
    let (user, code) = accounts.register(name, read_password()?).await?;
    if is_admin {
        set_member(accounts, name, ADMIN_GROUP, true).await?;
    }
    Ok(format!("Created {}. Keep this recovery code: {code}", user.name))
}

async fn set_password(accounts: &Accounts, name: &str) -> Result<String, Failure> {
    let user = accounts.find(name).await?;
    let user = user.ok_or_else(|| Failure::Refused(format!("There is no user named “{name}”.")))?;
    let user = accounts.set_password(user, read_password()?).await?;
    Ok(format!("Set the password of {}, and ended their sign-ins.", user.name))
}

async fn set_member(
    accounts: &Accounts,
    name: &str,
    group: &str,
    member: bool,
) -> Result<String, Failure> {
    let change = GroupChange::Membership { group: group.into(), user: name.into(), member };
    accounts.change_group(&change, None).await?;
    Ok(format!(
        "{} is {} in the group {group}.",
        name.trim(),
        if member { "now" } else { "no longer" }
    ))
}

/// Never an argument, which other users and the shell's history could read.
fn read_password() -> Result<String, Failure> {
    let unread = |error| Failure::Refused(format!("cannot read the password: {error}"));
    if !io::stdin().is_terminal() {
        let line = io::stdin().lines().next().transpose().map_err(unread)?.unwrap_or_default();
        return Ok(line.trim_start_matches('\u{FEFF}').into());
    }
    let password = rpassword::prompt_password("Password: ").map_err(unread)?;
    if rpassword::prompt_password("Again: ").map_err(unread)? != password {
        return Err(Failure::refused("the two passwords differ"));
    }
    Ok(password)
}
