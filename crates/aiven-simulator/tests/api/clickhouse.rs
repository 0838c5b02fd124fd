//! ClickHouse users, databases, roles and grants.

use aiven_simulator::Settings;
use serde_json::{Value, json};

use crate::client::{Api, column, text};

async fn sql(api: &Api, status: u16, query: &str) -> Value {
    let mut reply = api
        .expect(status, "POST $S/clickhouse/query", json!({"database": "system", "query": query}))
        .await;
    reply[if status == 200 { "data" } else { "message" }].take()
}

#[tokio::test]
async fn a_password_is_never_listed() {
    let api = Api::with("clickhouse", Settings::default());
    let user = api.send("POST $S/clickhouse/user", json!({"name": "app"})).await["user"].take();
    assert_eq!(user["password"], api.aiven.clickhouse_password("shop", "main", "app").unwrap());
    let path = format!("$S/clickhouse/user/{}", text(&user["uuid"]));
    api.send(&format!("PUT {path}/password"), json!({"password": "chosen-one"})).await;
    assert_eq!(api.aiven.clickhouse_password("shop", "main", "app").unwrap(), "chosen-one");

    api.send("POST $S/clickhouse/db", json!({"database": "d"})).await;
    for statement in
        ["CREATE ROLE r", "GRANT r TO app WITH ADMIN OPTION", "GRANT SELECT ON d.* TO app"]
    {
        sql(&api, 200, statement).await;
    }
    let listed = api.call("GET $S/clickhouse/user").await["users"][0].take();
    assert!(listed["password"].is_null());
    assert_eq!(
        (column(&listed["roles"], "name"), column(&listed["privileges"], "database")),
        (json!(["r"]), json!(["d"]))
    );
    api.call(&format!("DELETE {path}")).await;
    assert_eq!(sql(&api, 200, "SELECT * FROM role_grants").await, json!([]));
    api.call("DELETE $S/clickhouse/db/d").await;
    assert_eq!(
        column(&api.call("GET $S/clickhouse/db").await["databases"], "name"),
        json!(["default", "system"])
    );
}

#[tokio::test]
async fn wider_grants_swallow_narrower_ones() {
    let api = Api::with("clickhouse", Settings::default());
    sql(&api, 200, "CREATE ROLE r").await;
    let rows = "SELECT access_type, table, column, is_partial_revoke, grant_option FROM system.grants WHERE role_name = 'r'";
    for (statement, expected) in [
        (
            "GRANT select(a, `b`) ON d.t TO r",
            json!([["SELECT", "t", "a", 0, 0], ["SELECT", "t", "b", 0, 0]]),
        ),
        ("GRANT SELECT ON d.* TO r WITH GRANT OPTION", json!([["SELECT", null, null, 0, 1]])),
        ("REVOKE GRANT OPTION FOR SELECT ON d.* FROM r", json!([["SELECT", null, null, 0, 0]])),
        (
            "REVOKE SELECT ON d.t FROM r",
            json!([["SELECT", null, null, 0, 0], ["SELECT", "t", null, 1, 0]]),
        ),
        ("GRANT SELECT ON d.t TO r", json!([["SELECT", null, null, 0, 0]])),
        (
            "GRANT SELECT ON d.t, INSERT ON d.u TO r WITH REPLACE OPTION",
            json!([["SELECT", "t", null, 0, 0], ["INSERT", "u", null, 0, 0]]),
        ),
        ("REVOKE ALL ON d.* FROM r", json!([])),
    ] {
        sql(&api, 200, statement).await;
        assert_eq!(sql(&api, 200, rows).await, expected, "after {statement}");
    }
}

#[tokio::test]
async fn quoted_names_stay_text_and_anything_else_is_refused() {
    let api = Api::with("clickhouse", Settings::default());
    sql(&api, 200, r"CREATE ROLE IF NOT EXISTS `a\`; ON \\ 🦄`").await;
    for statement in [
        "CREATE ROLE a; DROP ROLE b",
        "CREATE ROLE a -- b",
        "CREATE ROLE `a",
        "GRANT FLY ON d.* TO avnadmin",
    ] {
        assert!(text(&sql(&api, 400, statement).await).starts_with("Code: 62."), "{statement}");
    }
    assert_eq!(sql(&api, 200, "SELECT name FROM system.roles").await, json!([[r"a`; ON \ 🦄"]]));
    assert!(text(&sql(&api, 400, "SHOW CREATE ROLE a").await).starts_with("Code: 511."));
}
