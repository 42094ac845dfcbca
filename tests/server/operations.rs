use std::process::{Command, Output};

use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::support::{Answer, Database, PASSWORD, hands};

#[track_caller]
pub fn assert_says(output: &Output, status: i32, words: &str) {
    let said = String::from_utf8_lossy(if status == 0 { &output.stdout } else { &output.stderr });
    assert!(output.status.code() == Some(status) && said.contains(words), "{output:?}");
}

#[tokio::test]
async fn the_command_line_makes_the_first_admin_and_resets_passwords() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        assert_eq!(database.count("users").await, 0);
        assert_says(
            &database.admin(&["create-user", "Root", "--admin"], "short\n"),
            1,
            "8 to 1024",
        );
        assert_says(
            &database.admin(&["create-user", "Root", "--admin"], "first password\r\n"),
            0,
            "recovery code",
        );
        let mut root = server.guest();
        assert_eq!(root.sign_in("root", "first password").await.ok()["can_administer"], true);

        assert_says(
            &database.admin(&["set-password", "ROOT"], PASSWORD),
            0,
            "ended their sign-ins",
        );
        assert!(root.viewer().await.is_null());
        root.sign_in("root", PASSWORD).await.ok();
        assert_says(&database.admin(&["revoke", "root", "admin"], ""), 0, "no longer");
        assert_eq!(root.viewer().await["can_administer"], false);
        assert_says(&database.admin(&["set-password", "Rot"], PASSWORD), 1, "no user named");
        assert_says(&database.admin(&["grant", "root", "admins"], ""), 1, "no group named");
    }
}

#[tokio::test]
async fn metrics_are_for_admins_or_the_token() {
    let database = Database::sqlite();
    let server = database.serve(&["--metrics-token", "sesame"]);
    let (ann, root) = (server.player("Ann").await, server.admin(&database).await);
    ann.save(hands(3)).await;
    ann.save(hands(4)).await;
    let with_token = async |token| {
        Answer::to(server.guest().request(Method::GET, "/metrics").bearer_auth(token))
            .await
            .unwrap()
    };
    assert_eq!([with_token("guess").await.status, ann.get("/metrics").await.status], [401, 403]);
    for answer in [with_token("sesame").await, root.get("/metrics").await] {
        assert!(answer.text.contains("cardcaddy_hands_saved_total 4\n"), "{}", answer.text);
        assert!(
            answer.text.contains(r#"cardcaddy_requests_total{route="/api/sync",status="200"} 2"#)
        );
    }
    let tokenless = database.serve(&["--metrics-token", ""]);
    let request = tokenless.guest().request(Method::GET, "/metrics").bearer_auth("");
    assert_eq!(Answer::to(request).await.unwrap().status, 401);
}

#[tokio::test]
async fn logs_are_structured_and_hold_no_secret() {
    let database = Database::sqlite();
    let server = database.serve(&[
        "--log-format",
        "json",
        "--log-level",
        "trace",
        "--metrics-token",
        "sesame",
    ]);
    let mut ann = server.guest();
    let code = ann.register("Ann").await.ok()["recovery_code"].as_str().unwrap().to_string();
    ann.sign_in("a password typed as the name", PASSWORD).await;
    ann.get("/play?token=sesame").await;
    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(
        lines
            .iter()
            .any(|line| line["message"] == "account created" && line["user"] == json!(ann.id))
    );
    assert!(lines.iter().any(|line| line["route"] == "/api/sign_in" && line["status"] == 401));
    for secret in
        [PASSWORD, &code, ann.cookie.split('=').nth(1).unwrap(), "sesame", "argon2", "typed as"]
    {
        assert!(!log.contains(secret), "{secret}");
    }

    if let Some(mut missing) = Database::postgres().await {
        missing.url =
            format!("{}_missing?password=hunter2", missing.url.replacen('@', ":hunter2@", 1));
        let log = missing.try_serve(&[]).err().unwrap();
        assert!(log.contains("does not exist") && !log.contains("hunter2"), "{log}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_request_in_progress_finishes_after_a_stop_signal() {
    let database = Database::sqlite();
    let mut server = database.serve(&[]);
    let body = json!({"name": "Ann", "password": PASSWORD}).to_string();
    let head = format!(
        "POST /api/register HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    let mut connection =
        tokio::net::TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
    connection.write_all(head.as_bytes()).await.unwrap();
    connection.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();

    assert!(Command::new("kill").arg(server.process.id().to_string()).status().unwrap().success());
    while !server.log().contains("finishing the requests") {
        assert!(server.process.try_wait().unwrap().is_none());
        tokio::time::sleep(std::time::Duration::from_millis(10)).await;
    }
    connection.write_all(body.as_bytes()).await.unwrap();
    let mut response = String::new();
    connection.read_to_string(&mut response).await.unwrap();
    assert!(response.starts_with("HTTP/1.1 200"), "{response}");
    assert!(server.process.wait().unwrap().success());
    assert_eq!(database.count("users").await, 1);
}

#[tokio::test]
async fn the_health_check_fails_while_no_write_can_succeed() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        assert_eq!(server.guest().get("/healthz").await.status, 200);
        let refusing = if database.is_postgres() {
            "ALTER TABLE installation ADD CONSTRAINT refusing CHECK (false) NOT VALID"
        } else {
            "CREATE TRIGGER refusing BEFORE UPDATE ON installation BEGIN SELECT RAISE(FAIL, 'full'); END"
        };
        database.run(refusing).await;
        server.guest().get("/healthz").await.refused(503, "takes no writes");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn an_sqlite_database_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let database = Database::sqlite();
    let server = database.serve(&[]);
    server.player("Ann").await;
    for name in ["test.db", "test.db-wal", "test.db-shm"] {
        assert_eq!(
            database.file(name).metadata().unwrap().permissions().mode() & 0o077,
            0,
            "{name}"
        );
    }
}
