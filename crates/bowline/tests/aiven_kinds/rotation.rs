//! ServiceUserRotation.

use aiven_simulator::{Fault, Mark};
use serde_json::{Value, json};

use crate::fixture::{Fixture, PROJECT, condition, manifest};

const KIND: &str = "ServiceUserRotation";
const STATE: &str = "app-serviceuserrotation-state";
const USERNAME: &str = "SERVICEUSERROTATION_USERNAME";
const PASSWORD: &str = "SERVICEUSERROTATION_PASSWORD";
const PUBLISHED_AT: &str = "aiven-rotation-published-at";
const LONG_AGO: &str = "2020-01-01T00:00:00Z";

fn spec() -> Value {
    json!({"serviceName": "kafka", "usernames": ["blue", "green"], "rotationInterval": "720h"})
}

async fn with_users() -> Fixture {
    let f = Fixture::new(&[("kafka", "kafka")]).await;
    f.aiven.add_users(PROJECT, "kafka", ["blue", "green"]);
    f
}

fn password(f: &Fixture, user: &str) -> String {
    f.aiven.user(PROJECT, "kafka", user).unwrap()["password"]
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

/// Waits until the Secret has this user as Aiven does, and returns the password. Aiven's reads lag, so
/// after a write that was repeated the key can be the first write's for one poll.
async fn until_published(f: &Fixture, name: &str) -> String {
    let is_right = |secret: &bowline_testkit::Secret| {
        let user = f.aiven.user(PROJECT, "kafka", name).unwrap();
        secret.get(USERNAME) == Some(name)
            && user["password"] == secret.text(PASSWORD)
            && user["access_key"] == secret.text("SERVICEUSERROTATION_ACCESS_KEY")
    };
    let secret = f.until_secret("app", is_right).await;
    secret.text(PASSWORD).to_owned()
}

async fn add_pod(f: &Fixture) {
    let env =
        json!([{"name": "P", "valueFrom": {"secretKeyRef": {"name": "app", "key": PASSWORD}}}]);
    let spec = json!({"containers": [{"name": "app", "image": "app", "env": env}]});
    f.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web"}, "spec": spec}))
        .await;
}

async fn until_blocked_by_pod(f: &Fixture) {
    let blocked = f.until_condition(KIND, "app", "Rotation", "False").await;
    let message = condition(&blocked, "Rotation")["message"].as_str().unwrap();
    assert!(message.contains(&format!("Pod {}/web", f.name())), "{message}");
}

#[tokio::test]
async fn a_user_is_not_reused_while_a_pod_may_hold_its_password() {
    let f = with_users().await;
    let bowline = f.launch().start().await;
    let first = eager(&f).await;
    add_pod(&f).await;

    f.secret("app").key(PUBLISHED_AT, LONG_AGO).update().await;
    let second = until_published(&f, "green").await;
    until_blocked_by_pod(&f).await;
    crate::support::capture(&f, "service-user-rotation").await;
    bowline.until_changes_show().await.assert_restart_writes_nothing().await;

    f.annotate(KIND, "app", "bowline.dev/rotate", "now").await;
    bowline.until_polled(3).await;
    assert_eq!(password(&f, "blue"), first);

    f.delete("Pod", "web").await;
    let third = until_published(&f, "blue").await;
    assert_ne!(third, first);
    f.until("the second is retired", async || password(&f, "green") != second).await;
    f.until_event(KIND, "app", "Rotated").await;
    bowline.assert_no_leak(&[&first, &second, &third], &[]).await;
}

#[tokio::test]
async fn a_password_survives_a_crash_and_a_reset_in_the_console() {
    let f = with_users().await;
    let (before, bowline) = (password(&f, "blue"), f.launch().start().await);
    let hang = f.aiven.inject(Fault::hang().after_effect().writes());
    f.put(KIND, "app", spec()).await;
    let is_new = |now: &String| !now.is_empty() && *now != before;
    let set =
        f.until("the password is set", async || Some(password(&f, "blue")).filter(is_new)).await;
    bowline.kill();
    f.aiven.lift(hang);
    bowline.restart();
    assert_eq!(until_published(&f, "blue").await, set);

    f.aiven.reset_password(PROJECT, "kafka", "blue");
    f.until("the password is back", async || password(&f, "blue") == set).await;

    f.remove(KIND, "app").await;
    assert_eq!(password(&f, "blue"), set);
}

#[tokio::test]
async fn an_overdue_takeover_waits_for_the_pods_that_were_there() {
    let f = with_users().await;
    let current = f.aiven.reset_password(PROJECT, "kafka", "green");
    let secret = f.secret("app").key(USERNAME, "green").key(PASSWORD, &current);
    secret.key(PUBLISHED_AT, LONG_AGO).create().await;
    add_pod(&f).await;
    f.inherit(KIND, "app", spec()).await;
    let _bowline = f.launch().start().await;

    until_blocked_by_pod(&f).await;
    assert_eq!(until_published(&f, "green").await, current);

    f.delete("Pod", "web").await;
    until_published(&f, "blue").await;
}

#[tokio::test]
async fn a_takeover_finishes_the_rotation_that_was_under_way() {
    let f = with_users().await;
    let secret = f.secret("app").key("aiven-rotation-desired-username", "green");
    secret.key("aiven-rotation-desired-password", "their-candidate").create().await;
    f.inherit(KIND, "app", spec()).await;
    let _bowline = f.launch().start().await;

    f.until_ready(KIND, "app").await;

    assert_eq!(until_published(&f, "green").await, "their-candidate");
    let secret = f.get_secret("app").await.unwrap();
    assert!(!secret.keys().iter().any(|key| key.contains("desired")), "{:?}", secret.keys());
}

#[tokio::test]
async fn bad_users_and_intervals_are_refused() {
    let (f, _bowline) = Fixture::start(&[("kafka", "kafka")]).await;
    for (field, value, words) in [
        ("usernames", json!(["blue", "avnadmin"]), "two different users"),
        ("usernames", json!(["blue", "blue"]), "two different users"),
        ("rotationInterval", json!("59m"), "1h or more"),
    ] {
        let mut bad = spec();
        bad[field] = value;
        let refusal = f.try_apply(manifest(KIND, "app", bad)).await.unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }

    f.put(KIND, "app", spec()).await;
    assert!(f.until_reason(KIND, "app", "SourceMissing").await.contains("no user blue"));
    assert_eq!(f.writes(Mark::default()), [""; 0]);
}

/// With no least overlap, only Bowline's knowledge of the Pods keeps an old password alive.
async fn eager(f: &Fixture) -> String {
    f.ready(KIND, "app", spec()).await;
    f.annotate(KIND, "app", "bowline.dev/min-overlap", "0s").await;
    until_published(f, "blue").await
}

#[tokio::test]
async fn a_revocation_ends_both_passwords_under_a_pod_and_names_it() {
    let f = with_users().await;
    let bowline = f.launch().start().await;
    let first = eager(&f).await;
    add_pod(&f).await;
    f.annotate(KIND, "app", "bowline.dev/rotate", "1").await;
    let second = until_published(&f, "green").await;
    until_blocked_by_pod(&f).await;

    f.annotate(KIND, "app", "bowline.dev/revoke", "1").await;

    let are_dead = async || password(&f, "blue") != first && password(&f, "green") != second;
    f.until("both passwords are dead", are_dead).await;
    f.until_secret("app", |it| it.text(PASSWORD) == password(&f, it.text(USERNAME))).await;
    let is_named = async || bowline.metric("bowline_consumers_locked_out").await == 1.0;
    f.until("the Pod counts as locked out", is_named).await;
}

#[tokio::test]
async fn a_lost_state_comes_back_from_aiven() {
    let f = with_users().await;
    let bowline = f.launch().start().await;
    let first = eager(&f).await;

    bowline.kill();
    for name in [STATE, "app"] {
        f.delete("Secret", name).await;
    }
    bowline.restart();

    assert_eq!(until_published(&f, "blue").await, first);
}

#[tokio::test]
async fn a_restored_state_does_not_bring_a_retired_password_back() {
    let f = with_users().await;
    let bowline = f.launch().start().await;
    let first = eager(&f).await;
    bowline.settled().await;
    let backup = f.get_secret(STATE).await.unwrap();
    f.annotate(KIND, "app", "bowline.dev/rotate", "1").await;
    let second = until_published(&f, "green").await;
    f.until("the first is retired", async || password(&f, "blue") != first).await;
    bowline.settled().await;

    bowline.kill();
    f.kubectl([
        "patch",
        "secret",
        STATE,
        "--type=json",
        "-p",
        &json!([{"op": "replace", "path": "/data", "value": backup.object()["data"]}]).to_string(),
    ])
    .await;
    bowline.restart();
    bowline.until_polled(3).await;
    bowline.settled().await;

    assert_ne!(password(&f, "blue"), first);
    assert_eq!(until_published(&f, "green").await, second);
}

#[tokio::test]
async fn a_replacement_during_the_overlap_takes_no_password_from_a_pod() {
    let f = with_users().await;
    let bowline = f.launch().start().await;
    let first = eager(&f).await;
    add_pod(&f).await;
    f.annotate(KIND, "app", "bowline.dev/rotate", "1").await;
    let second = until_published(&f, "green").await;
    until_blocked_by_pod(&f).await;

    f.annotate(KIND, "app", "controllers.aiven.io/deletion-policy", "Orphan").await;
    f.remove(KIND, "app").await;
    f.until_gone("Secret", "app").await;
    f.ready(KIND, "app", spec()).await;
    f.annotate(KIND, "app", "bowline.dev/min-overlap", "0s").await;

    until_blocked_by_pod(&f).await;
    bowline.until_polled(3).await;
    assert_eq!([password(&f, "blue"), password(&f, "green")], [first, second]);
}

#[tokio::test]
async fn a_replacement_waits_for_the_pods_of_a_secret_that_went_with_its_predecessor() {
    let f = with_users().await;
    let bowline = f.launch().start().await;
    let first = eager(&f).await;
    let containers =
        json!([{"name": "app", "image": "app", "envFrom": [{"secretRef": {"name": "app"}}]}]);
    let pod = json!({"nodeName": "node", "containers": containers});
    f.apply(json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web"}, "spec": pod}))
        .await;
    f.patch_status("Pod", "web", json!({"phase": "Running"})).await;
    let orphan = async || {
        f.annotate(KIND, "app", "controllers.aiven.io/deletion-policy", "Orphan").await;
        bowline.settled().await;
        f.remove(KIND, "app").await;
    };
    orphan().await;
    f.until_gone("Secret", "app").await;
    assert_eq!(f.get("Secret", STATE).await.unwrap_or_default()["data"], Value::Null);

    let mut renamed = spec();
    renamed["connInfoSecretTarget"] = json!({"name": "renamed"});
    f.ready(KIND, "app", renamed).await;
    f.annotate(KIND, "app", "bowline.dev/min-overlap", "0s").await;
    f.annotate(KIND, "app", "bowline.dev/rotate", "1").await;

    until_blocked_by_pod(&f).await;
    bowline.until_polled(3).await;
    assert_eq!(password(&f, "blue"), first);
    f.patch_status("Pod", "web", json!({"phase": "Succeeded"})).await;
    f.until("the first is retired", async || password(&f, "blue") != first).await;
    orphan().await;
    f.until_gone("Secret", STATE).await;
}
