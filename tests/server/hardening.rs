use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::support::{Answer, Client, Database, PASSWORD};

async fn with(client: &Client, function: &str, headers: &[(&str, &str)]) -> Answer {
    let request = client.post(function, &json!({"name": "Ann", "password": PASSWORD}));
    Answer::to(headers.iter().fold(request, |request, &(name, value)| request.header(name, value)))
        .await
        .unwrap()
}

#[tokio::test]
async fn a_request_from_another_site_is_refused() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let ann = server.player("Ann").await;
    for header in [
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
        ("origin", "http://other.test"),
        ("origin", "null"),
    ] {
        with(&ann, "sign_out", &[header]).await.refused(403, "another site");
    }
    let forged = [("origin", "http://other.test"), ("x-forwarded-host", "other.test")];
    with(&ann, "sign_out", &forged).await.refused(403, "another site");
    let form =
        ann.request(Method::POST, "/api/sign_out").header("content-type", "text/plain").body("{}");
    Answer::to(form).await.unwrap().refused(400, "Send JSON");
    assert_eq!(ann.get("/api/sign_out").await.status, 405);
    assert_eq!(with(&ann, "viewer", &[("origin", &server.url)]).await.ok()["name"], "Ann");
}

#[tokio::test]
async fn the_documented_proxy_works_on_a_port_of_its_own() {
    let manual = include_str!("../../docs/self-hosting.md");
    let variable = manual.split("proxy_set_header Host ").nth(1).unwrap().split(';').next();
    // What nginx puts in each for a visit to http://cards.test:8080.
    let host = match variable.unwrap() {
        "$http_host" => "cards.test:8080",
        "$host" => "cards.test",
        other => panic!("{other} is not the visitor's host"),
    };
    let database = Database::sqlite();
    let server = database.serve(&["--trusted-proxy", "127.0.0.1"]);
    server.player("Ann").await;
    let forwarded = [("host", host), ("origin", "http://cards.test:8080")];
    assert_eq!(with(&server.guest(), "sign_in", &forwarded).await.status, 200);
}

#[tokio::test]
async fn the_cookie_is_hidden_from_scripts_and_secure_behind_https() {
    let database = Database::sqlite();
    let (direct, proxied) =
        (database.serve(&[]), database.serve(&["--trusted-proxy", "127.0.0.0/8"]));
    direct.player("Ann").await;
    let cookie = async |client: Client, headers| {
        with(&client, "sign_in", headers).await.headers["set-cookie"].to_str().unwrap().to_string()
    };
    let forwarded = [("x-forwarded-proto", "https")];
    let plain = cookie(direct.guest(), &forwarded).await;
    assert!(
        plain.contains("HttpOnly") && plain.contains("SameSite=Lax") && !plain.contains("Secure")
    );
    assert!(cookie(proxied.guest(), &forwarded).await.contains("Secure"));
    let browser = [("origin", "https://cards.test"), ("sec-fetch-site", "same-origin")];
    assert!(cookie(direct.guest(), &browser).await.contains("Secure"));
    let token = plain.split(['=', ';']).nth(1).unwrap();
    assert_eq!(database.count(&format!("sign_ins WHERE token_hash = '{token}'")).await, 0);
}

#[tokio::test]
async fn rates_are_limited_by_an_address_that_only_a_trusted_proxy_can_set() {
    let database = Database::sqlite();
    let limit = ["--requests-per-minute", "2"];
    let direct = database.serve(&limit);
    let proxied =
        database.serve(&[&limit[..], &["--trusted-proxy", "127.0.0.1, 10.0.0.0/8"]].concat());
    let statuses = async |client: Client, hops: [&str; 3]| {
        let mut statuses = Vec::new();
        for hop in hops {
            statuses.push(with(&client, "viewer", &[("x-forwarded-for", hop)]).await.status);
        }
        statuses
    };
    let three = ["192.0.2.1", "192.0.2.2", "192.0.2.3"];
    assert_eq!(statuses(direct.guest(), three).await, [200, 200, 429]);
    assert_eq!(statuses(proxied.guest(), three).await, [200, 200, 200]);
    let one = ["192.0.2.7, 192.0.2.9", "192.0.2.8, 192.0.2.9, 10.1.1.1", "192.0.2.9:4000"];
    assert_eq!(statuses(proxied.guest(), one).await, [200, 200, 429]);
    let refusal = with(&direct.guest(), "viewer", &[]).await;
    refusal.refused(429, "the limit is 2 a minute");
    assert!(refusal.headers.contains_key("retry-after"));
}

#[tokio::test]
async fn guesses_at_one_name_are_limited_from_any_address() {
    let database = Database::sqlite();
    let server =
        database.serve(&["--password-attempts-per-minute", "2", "--trusted-proxy", "127.0.0.1"]);
    for (address, status) in [("192.0.2.1", 401), ("192.0.2.2", 401), ("192.0.2.3", 429)] {
        assert_eq!(
            with(&server.guest(), "sign_in", &[("x-forwarded-for", address)]).await.status,
            status
        );
    }
}

#[tokio::test]
async fn what_is_too_large_or_malformed_is_refused_with_its_cause() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let ann = server.player("Ann").await;
    let many = json!({"account": ann.id, "items": vec!["{}"; 51], "after": 0});
    ann.call("sync", many).await.refused(413, "50 items at most");
    ann.call("sync", json!({"account": ann.id})).await.refused(400, "missing field `items`");
    ann.call("shuffle", json!({})).await.refused(404, "no such server function");

    // The refusal comes before any of the body is sent.
    let mut connection =
        tokio::net::TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
    let head = "POST /api/sync HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: 2000001\r\n\r\n";
    connection.write_all(head.as_bytes()).await.unwrap();
    let mut response = String::new();
    connection.read_to_string(&mut response).await.unwrap();
    assert!(response.contains(" 413 ") && response.contains("2 MB at most"), "{response}");
}
