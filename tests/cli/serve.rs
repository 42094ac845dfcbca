use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Stdio};

use crate::{cardcaddy, run};

struct Server {
    process: Child,
    address: String,
}

impl Server {
    /// Runs in an empty home, with no option but a free port.
    fn start(home: &Path) -> Self {
        let mut command = cardcaddy();
        command
            .current_dir(home)
            .env("HOME", home)
            .env_remove("XDG_DATA_HOME")
            .env("CARDCADDY_ADDR", "127.0.0.1:0");
        let mut server = Self {
            process: command.stdout(Stdio::piped()).spawn().unwrap(),
            address: String::new(),
        };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        server.address = line.trim().strip_prefix("Cardcaddy is ready at http://").unwrap().into();
        server
    }

    fn get(&self, path: &str) -> String {
        let mut connection = TcpStream::connect(&self.address).unwrap();
        write!(connection, "GET {path} HTTP/1.0\r\nHost: localhost\r\n\r\n").unwrap();
        let mut response = String::new();
        connection.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn pages_are_rendered_on_the_server() {
    let home = tempfile::tempdir().unwrap();
    let server = Server::start(home.path());
    let front = server.get("/");
    assert!(front.starts_with("HTTP/1.0 200") && front.contains("Get better at poker"));
    let nonce = front.split("'nonce-").nth(1).unwrap().split('\'').next().unwrap();
    assert!(front.contains(&format!("nonce=\"{nonce}\"")));
    let stylesheet = front.split('"').find(|part| part.ends_with(".css")).unwrap();
    assert!(server.get(stylesheet).contains("content-type: text/css"));
    let missing = server.get("/nowhere");
    assert!(missing.starts_with("HTTP/1.0 404") && missing.contains("There is no such page"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_database_is_made_in_the_data_directory_and_opens_again() {
    let home = tempfile::Builder::new().prefix("my home #1 100%?").tempdir().unwrap();
    for _ in 0..2 {
        assert!(Server::start(home.path()).get("/healthz").ends_with("\r\n\r\nok\n"));
        assert!(home.path().join(".local/share/cardcaddy/cardcaddy.db").is_file());
    }
}

#[test]
fn what_stops_the_server_starting_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    run(&["serve", "--addr", &address]).assert_refused(1, &format!("{address} is already in use"));
    run(&["--addr", "3000"]).assert_refused(2, "write a host and a port");

    let folder = tempfile::tempdir().unwrap();
    let with_database = |url: &str| run(&["--addr", "127.0.0.1:0", "--database-url", url]);
    with_database("cardcaddy.db").assert_refused(1, "must start with sqlite: or postgres:");
    with_database(&format!("sqlite://{}/no/such.db", folder.path().display()))
        .assert_refused(1, "cannot open the database");
    std::fs::write(
        folder.path().join("text.db"),
        "not a database, but long enough to be read as one",
    )
    .unwrap();
    with_database(&format!("sqlite://{}/text.db", folder.path().display())).assert_refused(
        1,
        "text.db: error returned from database: (code: 26) file is not a database",
    );
}
