//! Runs the real program as a user would.
#![cfg(test)]

mod bridge;
mod equity;
mod grade;
mod import;
#[cfg(target_os = "linux")]
mod memory;
mod replay;
mod serve;
mod simulate;
mod solve;
mod stats;

use std::process::Command;

use serde_json::Value;

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

fn cardcaddy() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardcaddy"));
    command.env_remove("CARDCADDY_ADDR").env_remove("CARDCADDY_DATABASE_URL");
    command
}

fn run(args: &[&str]) -> Ran {
    let output = cardcaddy().args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

impl Ran {
    fn lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self) -> Value {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""));
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// One message, naming the cause, and nothing else.
    #[track_caller]
    fn assert_refused(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (status, ""), "{}", self.stderr);
        assert_eq!(self.stderr.matches("error:").count(), 1, "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{}", self.stderr);
    }
}

#[test]
fn an_unknown_option_is_wrong_usage() {
    run(&["--colour"]).assert_refused(2, "--colour");
    run(&["shuffle"]).assert_refused(2, "shuffle");
}

fn corpus() -> std::path::PathBuf {
    std::env::var_os("CARDCADDY_CORPUS").expect("CARDCADDY_CORPUS names the corpus").into()
}
