use cardcaddy::api::items::Export;
use serde_json::json;

use crate::support::{Database, PASSWORD, hands};

const NEW_PASSWORD: &str = "a much better one";

#[tokio::test]
async fn a_name_is_the_same_however_it_is_typed() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let id = server.player("  Zoë  Straße ").await.id;
        for typed in ["zoë straße", "ZOE\u{308} STRASSE\n", "\u{FEFF}Zoë\u{A0}Straße"] {
            let mut client = server.guest();
            client.register(typed).await.refused(409, "is taken");
            assert_eq!(client.sign_in(typed, PASSWORD).await.ok()["name"], "Zoë Straße");
            assert_eq!(client.id, id);
        }
        for name in ["   ", &"x".repeat(41)] {
            server.guest().register(name).await.refused(400, "1 to 40 characters");
        }
        server.guest().register("a\0b").await.refused(400, "control characters");
        let short = json!({"name": "Short", "password": "1234567"});
        server.guest().call("register", short).await.refused(400, "8 to 1024 characters");
        let odd = "<b>Rob'); DROP TABLE users;--%";
        assert_eq!(server.player(odd).await.viewer().await["name"], odd);
    }
}

#[tokio::test]
async fn a_failed_sign_in_does_not_say_which_half_was_wrong() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        server.player("Ann").await;
        let wrong_password = server.guest().sign_in("Ann", "not the password").await;
        wrong_password.refused(401, "The name or the password is wrong");
        for name in ["Nobody", "An\0n", "admin"] {
            let unknown = server.guest().sign_in(name, PASSWORD).await;
            assert_eq!((unknown.status, &unknown.text), (401, &wrong_password.text));
        }
        assert_eq!(database.count("users WHERE password_hash LIKE '$argon2id$%'").await, 1);
    }
}

#[tokio::test]
async fn a_sign_in_outlives_the_server_and_ends_when_it_should() {
    for database in Database::each().await {
        let first = database.serve(&[]).player("Ann").await;
        let server = database.serve(&[]);
        let (mut phone, mut laptop, mut borrowed) =
            (first.at(&server.url), server.guest(), server.guest());
        assert_eq!(phone.viewer().await["name"], "Ann");

        borrowed.sign_in("ann", PASSWORD).await.ok();
        borrowed.call("sign_out", json!({})).await.ok();
        assert!(borrowed.viewer().await.is_null());

        laptop.sign_in("ann", PASSWORD).await.ok();
        let change = |current| json!({"current": current, "new": NEW_PASSWORD});
        phone.enter("change_password", change("a guess")).await.refused(401, "current password");
        assert_eq!(laptop.viewer().await["name"], "Ann");
        phone.enter("change_password", change(PASSWORD)).await.ok();
        assert!(laptop.viewer().await.is_null());
        assert_eq!(phone.viewer().await["name"], "Ann");
        assert_eq!(laptop.sign_in("ann", PASSWORD).await.status, 401);
        laptop.sign_in("ann", NEW_PASSWORD).await.ok();

        database.run("UPDATE sign_ins SET expires_at = expires_at - 172800000").await;
        assert!(phone.call("viewer", json!({})).await.headers.contains_key("set-cookie"));
        database.run("UPDATE sign_ins SET expires_at = 1").await;
        assert!(phone.viewer().await.is_null());
    }
}

#[tokio::test]
async fn a_recovery_code_works_once_as_people_copy_it() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let (mut lost, mut found) = (server.guest(), server.guest());
        let code = lost.register("Ann").await.ok()["recovery_code"].as_str().unwrap().to_string();
        let with =
            |code: &str, password| json!({"name": "ANN", "code": code, "password": password});
        found
            .enter("recover", with("0000-0000", NEW_PASSWORD))
            .await
            .refused(401, "recovery code is wrong");
        found.enter("recover", with(&code, "short")).await.refused(400, "8 to 1024");

        let copied = format!(
            " {} ",
            code.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l")
        );
        let next =
            found.enter("recover", with(&copied, NEW_PASSWORD)).await.ok()["recovery_code"].clone();
        assert!(lost.viewer().await.is_null() && found.id == lost.id);
        assert_eq!(found.enter("recover", with(&code, PASSWORD)).await.status, 401);
        found.enter("recover", with(next.as_str().unwrap(), PASSWORD)).await.ok();
    }
}

#[tokio::test]
async fn everything_is_exported_and_everything_is_deleted() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let (ann, bob) = (server.player("Ann").await, server.player("Bob").await);
        assert_eq!(ann.get("/api/export").await.ok()["items"], json!([]));
        ann.save(hands(210)).await;
        ann.save(&[crate::sync::document("deck", 1, Some("[1]"))]).await;
        bob.save(hands(3)).await;

        let file = ann.get("/api/export").await;
        assert!(!file.text.contains("argon2"));
        assert_eq!(file.ok()["account"]["progress"]["hands"], 210);
        let export: Export = serde_json::from_str(&file.text).unwrap();
        assert!(hands(210).iter().all(|hand| export.items.contains(hand)));
        assert_eq!(export.items, ann.everything().await);

        ann.call("delete_account", json!({"password": "a guess"}))
            .await
            .refused(401, "current password");
        let listing = match database.is_postgres() {
            true => {
                "SELECT CAST(table_name AS TEXT) FROM information_schema.columns WHERE table_schema = 'public' AND column_name = 'user_id'"
            }
            false => "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%user_id%'",
        };
        let tables: Vec<String> =
            sqlx::query_scalar(listing).fetch_all(&database.connect().await).await.unwrap();
        let rows = async |table: &String| {
            database.count(&format!("{table} WHERE user_id = '{}'", ann.id)).await
        };
        assert!(tables.len() >= 11);
        for table in &tables {
            assert!(rows(table).await > 0, "{table}");
        }
        ann.call("delete_account", json!({"password": PASSWORD})).await.ok();
        for table in &tables {
            assert_eq!(rows(table).await, 0, "{table}");
        }
        assert_eq!((database.count("users").await, bob.progress().await.hands), (1, 3));
    }
}

#[tokio::test]
async fn a_signed_in_player_can_replace_a_lost_recovery_code() {
    for database in Database::each().await {
        let server = database.serve(&[]);
        let mut ann = server.guest();
        let lost = ann.register("Ann").await.ok()["recovery_code"].clone();
        let renew =
            async |password| ann.call("new_recovery_code", json!({"password": password})).await;
        assert_eq!(renew("a guess").await.status, 401);
        let new = renew(PASSWORD).await.ok();
        assert_eq!(ann.viewer().await["name"], "Ann");
        for (code, status) in [(lost, 401), (new, 200)] {
            let arguments = json!({"name": "Ann", "code": code, "password": NEW_PASSWORD});
            assert_eq!(server.guest().call("recover", arguments).await.status, status);
        }
    }
}
