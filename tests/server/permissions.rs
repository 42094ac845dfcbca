use std::collections::BTreeSet;

use leptos::server_fn::axum::server_fn_paths;
use serde_json::{Value, json};

use crate::support::{Client, Database, PASSWORD, hands};

/// The status that each caller gets. A function that takes an account is asked for the user's.
#[rustfmt::skip]
const TABLE: &[(&str, [u16; 6])] = &[
    //                     guest  guest        other revoked
    //                      open closed  user   user   user  admin
    ("viewer",             [200,   200,   200,   200,   200,   200]),
    ("count_guest",        [200,   200,   200,   200,   200,   200]),
    ("coach_access",       [200,   401,   200,   200,   403,   200]),
    ("consult",            [200,   401,   200,   200,   403,   200]),
    ("sync",               [401,   401,   200,   403,   403,   403]),
    ("saved_progress",     [401,   401,   200,   403,   403,   403]),
    ("export",             [401,   401,   200,   200,   200,   200]),
    ("admin_directory",    [401,   401,   403,   403,   403,   200]),
    ("admin_change_group", [401,   401,   403,   403,   403,   200]),
    ("admin_insights",     [401,   401,   403,   403,   403,   200]),
    ("admin_marginals",    [401,   401,   403,   403,   403,   200]),
    ("register",           [200,   200,   200,   200,   200,   200]),
    ("sign_in",            [200,   200,   200,   200,   200,   200]),
    ("recover",            [401,   401,   401,   401,   401,   401]),
    ("sign_out",           [200,   200,   200,   200,   200,   200]),
    ("change_password",    [401,   401,   200,   200,   200,   200]),
    ("new_recovery_code",  [401,   401,   200,   200,   200,   200]),
    ("delete_account",     [401,   401,   200,   200,   200,   200]),
];
const NAMES: [Option<&str>; 6] =
    [None, None, Some("User"), Some("Other"), Some("Revoked"), Some("Root")];
const REVOKED: usize = 4;

fn arguments(function: &str, column: usize, account: &str) -> Value {
    match function {
        "count_guest" => json!({"guest": "abc"}),
        "sync" => {
            json!({"account": account, "items": [json!(hands(6)[column]).to_string()], "after": 0})
        }
        "consult" => json!({"consultation": crate::model::tip().0}),
        "saved_progress" => json!({"account": account}),
        "admin_directory" => json!({"search": ""}),
        "admin_change_group" => json!({"change": {"create": {"group": format!("group {column}")}}}),
        "register" => json!({"name": format!("New {column}"), "password": PASSWORD}),
        "sign_in" => json!({"name": "New 0", "password": PASSWORD}),
        "recover" => json!({"name": "User", "code": "a guess", "password": PASSWORD}),
        "change_password" => json!({"current": PASSWORD, "new": PASSWORD}),
        "new_recovery_code" | "delete_account" => json!({"password": PASSWORD}),
        _ => json!({}),
    }
}

#[test]
fn every_server_function_is_in_the_table_and_in_the_manual() {
    // Naming something of the library's links its functions in.
    assert!(cardcaddy::server::now() > 0);
    let mut served: BTreeSet<&str> = server_fn_paths().map(|(path, _)| path).collect();
    served.insert(cardcaddy::api::account::EXPORT_PATH);
    let tabled: BTreeSet<String> =
        TABLE.iter().map(|(function, _)| format!("/api/{function}")).collect();
    assert_eq!(served, tabled.iter().map(String::as_str).collect());
    for (function, _) in TABLE {
        assert!(
            include_str!("../../docs/server-functions.md").contains(&format!("| `{function}` |")),
            "{function}"
        );
    }
}

#[tokio::test]
async fn each_caller_gets_what_the_table_says() {
    for database in Database::each().await {
        let (open, closed) = (database.serve(&[]), database.serve(&["--guest-coach", "closed"]));
        let mut callers: Vec<Client> = vec![open.guest(), closed.guest()];
        for name in ["User", "Other", "Revoked"] {
            callers.push(open.player(name).await);
        }
        callers.push(open.admin(&database).await);
        assert!(database.admin(&["revoke", "Revoked", "user"], "").status.success());
        let user = callers[2].clone();

        for (function, expected) in TABLE {
            let mut statuses = Vec::new();
            for (column, caller) in callers.iter_mut().enumerate() {
                // The revoked user is refused even their own.
                let account = if column == REVOKED { &caller.id } else { &user.id };
                let answer = match *function {
                    "export" => caller.get("/api/export").await,
                    _ => caller.call(function, arguments(function, column, account)).await,
                };
                statuses.push(answer.status);
                if *function == "export" {
                    assert_eq!(answer.text.contains("\"record\""), column == 2);
                }
                if let Some(name) =
                    NAMES[column].filter(|_| answer.headers.contains_key("set-cookie"))
                {
                    caller.sign_in(name, PASSWORD).await;
                }
            }
            assert_eq!(statuses, expected, "{function} on {}", database.url);
            if *function == "sync" {
                assert_eq!(database.count("hands").await, 1);
            }
        }
    }
}

#[tokio::test]
async fn a_change_of_groups_applies_on_the_next_request() {
    for database in Database::each().await {
        let server = database.serve(&["--guest-coach", "closed"]);
        let (ann, root) = (server.player("Ann").await, server.admin(&database).await);
        let change =
            async |change: Value| root.call("admin_change_group", json!({"change": change})).await;
        let permission = |group, name, granted| json!({"permission": {"group": group, "permission": name, "granted": granted}});
        let member = |group, user, member| json!({"membership": {"group": group, "user": user, "member": member}});
        let status = async || ann.call("coach_access", json!({})).await.status;

        assert_eq!(status().await, 200);
        change(permission("user", "can_access_coach", false)).await.ok();
        assert_eq!(status().await, 403);
        change(json!({"create": {"group": " Club "}})).await.ok();
        change(permission("club", "can_access_coach", true)).await.ok();
        change(member("club", "ANN", true)).await.ok();
        assert_eq!(status().await, 200);
        let found = root.call("admin_directory", json!({"search": "aN"})).await.ok();
        assert_eq!(
            found["users"],
            json!([{"name": "Ann", "groups": ["club", "user"], "hands": 0}])
        );
        assert_eq!(
            root.call("admin_directory", json!({"search": "%"})).await.ok()["users"],
            json!([])
        );

        change(json!({"create": {"group": "CLUB"}})).await.refused(409, "already a group");
        change(json!({"delete": {"group": "club"}})).await.ok();
        assert_eq!(status().await, 403);
        change(json!({"delete": {"group": "user"}})).await.refused(400, "built in");
        change(member("club", "Ann", true)).await.refused(404, "no group named");
        change(member("admin", "Root", false)).await.refused(400, "your own right");
        change(permission("admin", "can_administer", false)).await.refused(400, "your own right");
        assert_eq!(root.viewer().await["can_administer"], true);
    }
}
