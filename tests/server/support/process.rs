//! Throwaway databases, and the program running on them.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

use sqlx::{AnyPool, AssertSqlSafe};
use tempfile::{NamedTempFile, TempDir};

use super::Client;

pub struct Database {
    pub url: String,
    pub folder: TempDir,
}

impl Database {
    /// An empty one of each kind that is available.
    pub async fn each() -> Vec<Self> {
        [Some(Self::sqlite()), Self::postgres().await].into_iter().flatten().collect()
    }

    pub fn sqlite() -> Self {
        sqlx::any::install_default_drivers();
        let folder = tempfile::tempdir().unwrap();
        Self { url: format!("sqlite://{}/test.db?mode=rwc", folder.path().display()), folder }
    }

    pub async fn postgres() -> Option<Self> {
        let server = std::env::var("CARDCADDY_TEST_POSTGRES").ok()?;
        let Self { folder, .. } = Self::sqlite();
        let name = format!("test_{}", getrandom::u64().unwrap());
        let pool = AnyPool::connect(&format!("{server}/postgres")).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
            .execute(&pool)
            .await
            .unwrap();
        pool.close().await;
        Some(Self { url: format!("{server}/{name}"), folder })
    }

    pub fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub async fn connect(&self) -> AnyPool {
        sqlx::any::AnyPoolOptions::new().max_connections(1).connect(&self.url).await.unwrap()
    }

    pub async fn run(&self, statements: &str) {
        let pool = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&pool).await.unwrap();
        pool.close().await;
    }

    /// `rows` is what follows `SELECT COUNT(*) FROM`.
    pub async fn count(&self, rows: &str) -> i64 {
        let (pool, query) =
            (self.connect().await, AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}")));
        let count = sqlx::query_scalar(query).fetch_one(&pool).await.unwrap();
        pool.close().await;
        count
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cardcaddy"));
        for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("CARDCADDY_")) {
            command.env_remove(name);
        }
        command.current_dir(&self.folder);
        command
    }

    /// Runs `cardcaddy admin`, with `input` on standard input.
    pub fn admin(&self, arguments: &[&str], input: &str) -> Output {
        let mut command = self.command();
        command.arg("admin").args(arguments).args(["--database-url", &self.url]);
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        _ = process.stdin.take().unwrap().write_all(input.as_bytes());
        process.wait_with_output().unwrap()
    }

    pub fn serve(&self, options: &[&str]) -> Server {
        self.try_serve(options).unwrap()
    }

    /// Gives the log if it does not start.
    pub fn try_serve(&self, options: &[&str]) -> Result<Server, String> {
        let mut command = self.command();
        // A test signs in and uploads in a moment what would take a player hours.
        command.env("CARDCADDY_PASSWORD_ATTEMPTS_PER_MINUTE", "100000");
        command.env("CARDCADDY_WORK_SECONDS_PER_MINUTE", "60");
        self.start(command, options)
    }

    pub fn start(&self, mut command: Command, options: &[&str]) -> Result<Server, String> {
        let log = NamedTempFile::new().unwrap();
        command.args(["--addr", "127.0.0.1:0", "--database-url", &self.url]).args(options);
        let process =
            command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap()).spawn().unwrap();
        let mut server = Server { process, url: String::new(), log };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        server.url =
            line.trim().strip_prefix("Cardcaddy is ready at ").ok_or_else(|| server.log())?.into();
        Ok(server)
    }
}

pub struct Server {
    pub process: Child,
    pub url: String,
    log: NamedTempFile,
}

impl Server {
    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// The most memory that it has held. Only Linux says.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1.024 / 1000.0)
    }

    pub fn guest(&self) -> Client {
        Client::new(&self.url)
    }

    pub async fn player(&self, name: &str) -> Client {
        let mut client = self.guest();
        client.register(name).await.ok();
        client
    }

    pub async fn admin(&self, database: &Database) -> Client {
        let client = self.player("Root").await;
        assert!(database.admin(&["grant", "root", "admin"], "").status.success());
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}
