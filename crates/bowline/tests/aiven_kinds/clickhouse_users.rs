//! ClickHouse users, whose passwords Aiven shows only once.

use aiven_simulator::{Fault, Mark};
use serde_json::{Value, json};

use crate::{
    fixture::{Fixture, PROJECT, condition},
    path,
};

const KIND: &str = "ClickhouseUser";
const KEY: &str = "CLICKHOUSEUSER_PASSWORD";

fn password(f: &Fixture) -> Option<String> {
    f.aiven.clickhouse_password(PROJECT, "events", "app")
}

fn add_in_console(f: &Fixture, password: &str) -> String {
    let user = json!({"name": "app", "password": password});
    let reply = f.aiven.must("POST", &path("events", "clickhouse/user"), user);
    reply["user"]["uuid"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_password_survives_a_crash_a_move_and_the_loss_of_its_secret() {
    let (f, bowline) = Fixture::start(&[("events", "clickhouse")]).await;
    let hang =
        f.aiven.inject(Fault::hang().after_effect().operation("ServiceClickHouseUserCreate"));
    f.put(KIND, "app", json!({"serviceName": "events"})).await;
    let first = f.until("the user exists", async || password(&f)).await;
    bowline.kill();
    f.aiven.lift(hang);
    bowline.restart();
    f.until_ready(KIND, "app").await;
    assert_eq!(f.get_secret("app").await.unwrap().text(KEY), first);

    f.aiven.move_host(PROJECT, "events", "moved.example", 1234);
    let moved = f.until_secret("app", |secret| secret.get("HOST") == Some("moved.example")).await;
    assert_eq!(moved.text("PASSWORD"), first);

    f.delete("Secret", "app").await;
    f.until_secret("app", |secret| secret.get(KEY) == Some(&first)).await;
    assert_eq!(password(&f).unwrap(), first);
    bowline.assert_no_leak(&[&first], &[]).await;
}

#[tokio::test]
async fn a_takeover_keeps_the_only_copy_and_a_recreated_user_gets_it() {
    let f = Fixture::new(&[("events", "clickhouse")]).await;
    let uuid = add_in_console(&f, "the-only-copy");
    f.secret("app").key(KEY, "the-only-copy").create().await;
    f.inherit(KIND, "app", json!({"serviceName": "events"})).await;
    let _bowline = f.launch().start().await;

    assert_eq!(f.until_ready(KIND, "app").await["status"]["uuid"], uuid);
    assert_eq!(f.get_secret("app").await.unwrap().text(KEY), "the-only-copy");
    assert_eq!(f.writes(Mark::default()), [""; 0]);

    f.aiven.must("DELETE", &path("events", &format!("clickhouse/user/{uuid}")), Value::Null);
    assert_eq!(f.until("the user is back", async || password(&f)).await, "the-only-copy");
}

#[tokio::test]
async fn an_adopted_user_keeps_its_password_until_it_has_a_source() {
    let (f, bowline) = Fixture::start(&[("events", "clickhouse")]).await;
    add_in_console(&f, "not-for-bowline");
    f.ready(KIND, "app", json!({"serviceName": "events"})).await;
    assert_eq!(f.get_secret("app").await.unwrap().get(KEY), None);
    assert_eq!(f.writes(Mark::default()), [""; 0]);

    f.secret("source").key("password", "short").create().await;
    let source = json!({"name": "source", "passwordKey": "password"});
    f.edit(KIND, "app", json!({"connInfoSecretSource": source})).await;
    assert!(f.until_reason(KIND, "app", "InvalidSpec").await.contains("8 to 256"));

    let values = ["marked-first", "marked-second"];
    for value in values {
        f.secret("source").key("password", value).update().await;
        f.until_secret("app", |secret| secret.get(KEY) == Some(value)).await;
        assert_eq!(password(&f).unwrap(), value);
    }
    assert_eq!(f.writes(Mark::default()), ["ServiceClickHousePasswordReset"; 2]);
    bowline.assert_no_leak(&values, &[]).await;
}

#[tokio::test]
async fn a_new_source_password_ends_a_takeover() {
    let f = Fixture::new(&[("events", "clickhouse")]).await;
    add_in_console(&f, "from-the-console");
    f.secret("source").key("password", "never-applied").create().await;
    let source = json!({"name": "source", "passwordKey": "password"});
    f.inherit(KIND, "app", json!({"serviceName": "events", "connInfoSecretSource": source})).await;
    let _bowline = f.launch().start().await;
    f.until_object(KIND, "app", |user| condition(user, "Drifted")["reason"] == "Takeover").await;
    assert_eq!(password(&f).unwrap(), "from-the-console");

    f.secret("source").key("password", "a-new-password").update().await;

    f.until_secret("app", |secret| secret.get(KEY) == Some("a-new-password")).await;
    assert_eq!(password(&f).unwrap(), "a-new-password");
}
