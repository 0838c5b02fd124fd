//! Generated values change when that is due or asked for, and at no other time.

use serde_json::{Value, json};

use crate::{fixture::*, support};

#[tokio::test]
async fn a_password_outlasts_restarts_edits_plans_and_the_loss_of_its_secret() {
    let shop = Shop::open().await;
    shop.apply(generator("Password", "pin", json!({"length": 12, "digits": 3, "symbols": 0})))
        .await;
    shop.external("pin", generated("Password", "pin")).await;
    let launch = shop.launch().args([REPLACE]);
    assert_eq!(launch.plan().await.status.code(), Some(2));
    let bowline = launch.start().await;
    let password = shop.until_keys("pin", ["password"]).await.text("password").to_owned();
    assert_eq!((password.len(), password.matches(char::is_numeric).count()), (12, 3));
    shop.until_ready(EXTERNAL, "pin").await;
    bowline.assert_restart_writes_nothing().await;
    assert_eq!(launch.plan().await.status.code(), Some(0));

    let template = json!({"data": {"line": "pin={{ .password }}"}});
    shop.annotate(EXTERNAL, "pin", "team", "shop").await;
    shop.patch(EXTERNAL, "pin", json!({"spec": {"target": {"template": template}}})).await;
    let expected = json!({"line": format!("pin={password}")});
    until_holds(&shop, "pin", expected.clone()).await;
    shop.delete("Secret", "pin").await;
    until_holds(&shop, "pin", expected.clone()).await;

    shop.annotate(EXTERNAL, "pin", "force-sync", "1").await;
    shop.until_secret("pin", |secret| texts(secret) != expected).await;
    bowline.assert_no_leak(&[&password], &[]).await;
}

#[tokio::test]
async fn a_value_is_stored_before_it_is_published_and_replaced_when_due() {
    let shop = Shop::open().await;
    shop.apply(generator("UUID", "id", json!({}))).await;
    shop.external("id", generated("UUID", "id")).await;
    let publishes = |request: &bowline_testkit::ApiRequest| {
        request.is_write()
            && request.resource == "secrets"
            && request.body()["data"]["uuid"].is_string()
    };
    let launch = shop.launch().args([REPLACE]);
    let (bowline, hold) = launch.start_with(|api| api.hold_reply(publishes)).await;

    hold.reached().await;
    bowline.kill();
    hold.release();
    let first = held(&shop, "id").await;
    shop.delete("Secret", "id").await;
    bowline.restart();

    until_holds(&shop, "id", first.clone()).await;
    shop.patch(EXTERNAL, "id", json!({"spec": {"refreshInterval": "2s"}})).await;
    shop.until_secret("id", |secret| texts(secret) != first).await;
}

#[tokio::test]
async fn the_inventory_says_when_a_value_is_next_made() {
    let shop = Shop::open().await;
    shop.apply(generator("Password", "pin", json!({}))).await;
    let mut spec = generated("Password", "pin");
    spec["refreshInterval"] = "720h".into();
    shop.external("pin", spec).await;
    let bowline = shop.launch().args([REPLACE]).start().await;

    let due =
        shop.until("it has a date", async || time(&listed(&shop).await["nextRotation"])).await;

    let listed_now = listed(&shop).await;
    let life = due - time(&listed_now["since"]).unwrap();
    assert!((life - 720 * 3600).abs() < 60 && listed_now["expires"].is_null(), "{listed_now}");
    bowline.assert_restart_writes_nothing().await;
    support::capture(&shop, "generated-value").await;
    shop.patch(EXTERNAL, "pin", json!({"spec": {"refreshPolicy": "OnChange"}})).await;
    shop.until("it has none", async || listed(&shop).await["nextRotation"].is_null()).await;
}

#[tokio::test]
async fn a_takeover_keeps_the_password_that_it_finds() {
    let shop = Shop::open().await;
    shop.apply(generator("Password", "db", json!({}))).await;
    let mut spec = generated("Password", "db");
    spec["refreshInterval"] = "876000h".into();
    let before = crate::coexistence::synced_by_upstream(&shop, "db", spec, "theirs").await;

    let bowline = shop.launch().args([REPLACE]).start().await;
    crate::coexistence::until_served(&shop, "db").await;

    bowline.assert_restart_writes_nothing().await;
    assert_eq!(shop.get("Secret", "db").await.unwrap()["data"], before["data"]);

    // External Secrets has it again for a while, and makes a new one.
    bowline.terminate().await;
    shop.secret("db").key("password", "their next").update().await;
    shop.patch_status(EXTERNAL, "db", json!({"syncedResourceVersion": "1-0123abcd"})).await;
    bowline.restart();
    bowline.settled().await;
    let template = json!({"data": {"line": "{{ .password }}"}});
    shop.patch(EXTERNAL, "db", json!({"spec": {"target": {"template": template}}})).await;
    until_holds(&shop, "db", json!({"line": "their next"})).await;
}

#[tokio::test]
async fn ssh_keys_come_in_openssh_form_and_bad_settings_are_named() {
    let shop = Shop::open().await;
    let _bowline = shop.launch().args([REPLACE]).start().await;
    shop.apply(generator("SSHKey", "key", json!({"keyType": "ed25519", "comment": "ci"}))).await;
    shop.external("key", generated("SSHKey", "key")).await;
    let key = shop.until_keys("key", ["privateKey", "publicKey"]).await;
    assert!(key.text("privateKey").starts_with("-----BEGIN OPENSSH PRIVATE KEY-----\n"));
    let words = Vec::from_iter(key.text("publicKey").split_whitespace());
    assert_eq!((words[0], words[2]), ("ssh-ed25519", "ci"));

    shop.external("bad", generated("Password", "bad")).await;
    until_fails(&shop, EXTERNAL, "bad", "SourceMissing", "bad").await;
    shop.apply(generator("Password", "bad", json!({"length": 4, "digits": 9}))).await;
    until_fails(&shop, EXTERNAL, "bad", "InvalidSpec", "length").await;
    assert_eq!(held(&shop, "bad").await, Value::Null);
}

#[tokio::test]
async fn a_random_template_is_rendered_once_for_each_change() {
    let (shop, bowline) = Shop::served().await;
    shop.put("db", json!({"password": "A"})).await;
    let data = json!({"salted": "{{ .password }}{{ randAlphaNum 16 }}{{ now | unixEpoch }}"});
    shop.external("db", json!({"target": {"template": {"data": data}}})).await;
    let first = texts(&shop.until_keys("db", ["salted"]).await);
    shop.until_ready(EXTERNAL, "db").await;

    bowline.until_polled(3).await;
    bowline.assert_restart_writes_nothing().await;
    assert_eq!(held(&shop, "db").await, first);

    shop.put("db", json!({"password": "B"})).await;
    shop.until_secret("db", |secret| secret.text("salted").starts_with('B')).await;
}
