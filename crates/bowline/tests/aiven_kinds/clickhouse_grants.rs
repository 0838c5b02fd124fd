//! ClickHouse roles and grants.

use aiven_simulator::{Fault, Mark, Simulator};
use serde_json::{Value, json};

use crate::{
    fixture::{Fixture, PROJECT, condition},
    path,
};

const KIND: &str = "ClickhouseGrant";

fn query(f: &Fixture, sql: &str) -> Value {
    query_in(&f.aiven, sql)
}

fn query_in(aiven: &Simulator, sql: &str) -> Value {
    let body = json!({"database": "system", "query": sql});
    aiven.must("POST", &path("events", "clickhouse/query"), body)["data"].take()
}

fn granted(f: &Fixture) -> Value {
    query(f, "SELECT access_type, table, is_partial_revoke FROM system.grants ORDER BY access_type")
}

fn statements(f: &Fixture, mark: Mark) -> Vec<Value> {
    f.aiven.writes_since(mark).iter().map(|request| request.body["query"].clone()).collect()
}

fn spec(privileges: &[&str], table: Option<&str>) -> Value {
    let mut grant =
        json!({"grantees": [{"role": "app"}], "privileges": privileges, "database": "default"});
    if let Some(table) = table {
        grant["table"] = table.into();
    }
    json!({"serviceName": "events", "privilegeGrants": [grant]})
}

async fn with_role() -> Fixture {
    let f = Fixture::new(&[("events", "clickhouse")]).await;
    query(&f, "CREATE ROLE app");
    f
}

#[tokio::test]
async fn an_edit_grants_before_it_revokes_and_drift_is_repaired() {
    let f = with_role().await;
    let _bowline = f.launch().start().await;
    f.ready(KIND, "app", spec(&["SELECT", "INSERT"], None)).await;

    let mark = f.aiven.mark();
    f.ready(KIND, "app", spec(&["select", "CREATE TABLE"], None)).await;
    let expected =
        ["GRANT CREATE TABLE ON `default`.* TO `app`", "REVOKE INSERT ON `default`.* FROM `app`"];
    assert_eq!(statements(&f, mark), expected);

    query(&f, "GRANT TRUNCATE ON default.* TO app");
    query(&f, "REVOKE SELECT ON default.orders FROM app");
    let whole = json!([["CREATE TABLE", null, 0], ["SELECT", null, 0], ["TRUNCATE", null, 0]]);
    f.until("the grant is whole again", async || granted(&f) == whole).await;

    f.ready(KIND, "app", spec(&["SELECT"], Some("orders"))).await;
    assert_eq!(granted(&f), json!([["SELECT", "orders", 0], ["TRUNCATE", null, 0]]));

    f.remove(KIND, "app").await;
    assert_eq!(granted(&f), json!([["TRUNCATE", null, 0]]));
}

/// Replays what Bowline has sent, and checks that once `app` could read `default.orders`, it still
/// could after each later statement.
fn assert_orders_stayed_readable(f: &Fixture) {
    let copy = Simulator::start();
    copy.add_project(PROJECT);
    copy.add_service(PROJECT, "events", "clickhouse");
    query_in(&copy, "CREATE ROLE app");
    let rows = |sql: &str| query_in(&copy, sql).as_array().unwrap().clone();
    let mut was_readable = false;
    let sent = f.aiven.writes_since(Mark::default());
    for request in sent.iter().filter(|request| request.status == Some(200)) {
        let statement = request.body["query"].as_str().unwrap();
        query_in(&copy, statement);
        let mut holders =
            rows("SELECT granted_role_name FROM system.role_grants WHERE role_name = 'app'");
        holders.push(json!(["app"]));
        let grants =
            rows("SELECT role_name, access_type, table, is_partial_revoke FROM system.grants");
        let is_readable = holders.iter().any(|holder| {
            let applies = |row: &&Value| {
                row[0] == holder[0]
                    && (row[1] == "SELECT" || row[1] == "ALL")
                    && (row[2].is_null() || row[2] == "orders")
            };
            let mut applying = grants.iter().filter(applies).peekable();
            applying.peek().is_some() && applying.all(|row| row[3] == 0)
        });
        assert!(is_readable >= was_readable, "access lapses at {statement}");
        was_readable = is_readable;
    }
    assert!(was_readable);
}

#[tokio::test]
async fn narrowing_is_one_statement_that_keeps_what_other_objects_grant() {
    let f = with_role().await;
    let _bowline = f.launch().start().await;
    f.ready(KIND, "app", spec(&["SELECT"], None)).await;
    f.ready(KIND, "other", spec(&["ALL"], Some("orders"))).await;
    f.ready(KIND, "other", spec(&["INSERT"], Some("orders"))).await;
    assert_eq!(granted(&f), json!([["INSERT", "orders", 0], ["SELECT", null, 0]]));
    let mark = f.aiven.mark();

    f.ready(KIND, "app", spec(&["SELECT"], Some("orders"))).await;

    assert_eq!(statements(&f, mark).len(), 1);
    assert_eq!(granted(&f), json!([["INSERT", "orders", 0], ["SELECT", "orders", 0]]));
    assert_orders_stayed_readable(&f);
}

#[tokio::test]
async fn narrowing_beside_a_right_given_by_hand_has_no_gap_even_in_a_crash() {
    let f = with_role().await;
    query(&f, "GRANT TRUNCATE ON default.* TO app");
    let bowline = f.launch().start().await;
    f.ready(KIND, "app", spec(&["SELECT"], None)).await;

    let mark = f.aiven.mark();
    let hang = || f.aiven.inject(Fault::hang().writes().times(1));
    let mut held = hang();
    f.put(KIND, "app", spec(&["SELECT"], Some("orders"))).await;
    // The statements pass one by one, up to that which follows the REVOKE.
    for count in 1.. {
        f.until("a statement arrives", async || statements(&f, mark).len() == count).await;
        if granted(&f).as_array().unwrap().iter().all(|row| *row != json!(["SELECT", null, 0])) {
            break;
        }
        let next = hang();
        f.aiven.lift(std::mem::replace(&mut held, next));
    }
    bowline.kill();
    bowline.restart();

    f.until_ready(KIND, "app").await;
    assert_eq!(granted(&f), json!([["SELECT", "orders", 0], ["TRUNCATE", null, 0]]));
    assert_eq!(query(&f, "SELECT name FROM system.roles"), json!([["app"]]));
    assert_orders_stayed_readable(&f);
}

#[tokio::test]
async fn a_right_that_another_object_grants_is_not_revoked() {
    let f = with_role().await;
    let _bowline = f.launch().start().await;
    f.ready(KIND, "wide", spec(&["SELECT"], None)).await;
    f.ready(KIND, "narrow", spec(&["SELECT", "INSERT"], Some("orders"))).await;
    let mark = f.aiven.mark();

    f.remove(KIND, "narrow").await;

    assert_eq!(statements(&f, mark), ["REVOKE INSERT ON `default`.`orders` FROM `app`"]);
    assert_eq!(granted(&f), json!([["SELECT", null, 0]]));
}

#[tokio::test]
async fn an_object_whose_edit_is_stuck_keeps_what_it_was_granted_until_it_goes() {
    let f = with_role().await;
    let _bowline = f.launch().start().await;
    let mut waiting = spec(&["SELECT"], None);
    waiting["privilegeGrants"][0]["database"] = "misspelt".into();
    for (edit, reason) in [
        (spec(&["SELECT"; 2001], None), "TooLarge"),
        (spec(&["SELECT, INSERT"], None), "InvalidSpec"),
        (waiting, "SourceMissing"),
    ] {
        f.ready(KIND, "stuck", spec(&["SELECT"], None)).await;
        f.ready(KIND, "other", spec(&["SELECT", "INSERT"], None)).await;
        f.put(KIND, "stuck", edit).await;
        f.until_reason(KIND, "stuck", reason).await;

        f.remove(KIND, "other").await;
        assert_eq!(granted(&f), json!([["SELECT", null, 0]]), "{reason}");

        f.remove(KIND, "stuck").await;
        assert_eq!(granted(&f), json!([]), "{reason}");
    }
}

#[tokio::test]
async fn a_deletion_beside_a_twin_revokes_the_rights_of_an_earlier_spec() {
    let f = with_role().await;
    let _bowline = f.launch().start().await;
    f.ready(KIND, "twin", spec(&["SELECT"], None)).await;
    f.ready(KIND, "app", spec(&["INSERT"], None)).await;
    f.annotate(KIND, "app", "bowline.dev/paused", "true").await;
    f.put(KIND, "app", spec(&["SELECT"], None)).await;

    f.delete(KIND, "app").await;
    f.annotate(KIND, "app", "bowline.dev/paused", "false").await;

    f.until_gone(KIND, "app").await;
    assert_eq!(granted(&f), json!([["SELECT", null, 0]]));
}

#[tokio::test]
async fn objects_that_give_up_a_right_together_do_not_leave_it_to_each_other() {
    let f = with_role().await;
    let bowline = f.launch().start().await;
    let names = ["first", "second", "third"];
    for name in names {
        f.ready(KIND, name, spec(&["SELECT", "INSERT"], None)).await;
    }
    bowline.terminate().await;
    for name in names {
        f.put(KIND, name, spec(&["SELECT"], None)).await;
    }

    bowline.restart();

    for name in names {
        f.until_ready(KIND, name).await;
    }
    assert_eq!(granted(&f), json!([["SELECT", null, 0]]));
}

#[tokio::test]
async fn a_takeover_reports_a_missing_grant_and_leaves_it() {
    let f = with_role().await;
    query(&f, "GRANT SELECT ON default.* TO app");
    f.inherit(KIND, "app", spec(&["SELECT", "INSERT"], None)).await;
    let _bowline = f.launch().start().await;

    let ready = f.until_ready(KIND, "app").await;
    let message = condition(&ready, "Drifted")["message"].as_str().unwrap();
    assert!(message.contains("INSERT") && !message.contains("SELECT"), "{message}");
    assert_eq!(f.writes(Mark::default()), [""; 0]);
}

#[tokio::test]
async fn names_stay_names_and_a_privilege_is_only_words() {
    const ODD: &str = r"a`, `app\";
    let f = with_role().await;
    let _bowline = f.launch().start().await;
    let members = json!([{"grantees": [{"role": ODD}], "roles": ["app"], "withAdminOption": true}]);
    f.put(KIND, "odd", json!({"serviceName": "events", "roleGrants": members})).await;
    assert!(f.until_reason(KIND, "odd", "SourceMissing").await.contains("user or role"));

    f.ready("ClickhouseRole", "odd", json!({"serviceName": "events", "role": ODD})).await;
    f.until_ready(KIND, "odd").await;
    let memberships =
        "SELECT role_name, granted_role_name, with_admin_option FROM system.role_grants";
    assert_eq!(query(&f, memberships), json!([[ODD, "app", 1]]));

    let mark = f.aiven.mark();
    f.put(KIND, "bad", spec(&["SELECT", "ALL ON *.* TO app --"], None)).await;
    let message = f.until_reason(KIND, "bad", "InvalidSpec").await;
    assert!(message.contains("spec.privilegeGrants[0].privileges[1]"), "{message}");
    f.remove(KIND, "bad").await;
    assert_eq!(f.writes(mark), [""; 0]);

    f.remove("ClickhouseRole", "odd").await;
    f.remove(KIND, "odd").await;
    assert_eq!(query(&f, "SELECT name FROM system.roles"), json!([["app"]]));
}
