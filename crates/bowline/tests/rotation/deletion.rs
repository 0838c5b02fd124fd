//! A deletion waits for the Pods that it would cut off, and what it keeps goes on working.

use serde_json::{Value, json};

use crate::{
    shop::{CLAIM, OWNER, STATE, Shop, WRITER, apply, bare_pod, start_pod},
    support,
};

impl Shop {
    async fn with_policy(policy: &str) -> Self {
        let shop = Self::on_postgres().await;
        shop.world.patch(CLAIM, "orders", json!({"spec": {"deletionPolicy": policy}})).await;
        shop.world.until_ready(CLAIM, "orders").await;
        shop.as_owner("INSERT INTO writes VALUES (7)").await;
        shop
    }

    async fn spec(&self) -> Value {
        self.world.get(CLAIM, "orders").await.unwrap()["spec"].take()
    }

    async fn until_dropped(&self) {
        let is_gone = async || !self.server.has_database(&self.database).await;
        self.world.until("the database is dropped", is_gone).await;
    }

    /// No garbage collector would take the Secrets, and a new claim has the same logins and data.
    async fn assert_comes_back(&self, spec: Value) {
        let old = self.logins().await;
        self.assert_work(&old).await;
        for name in [OWNER, WRITER, STATE] {
            let secret = self.world.get_secret(name).await.unwrap();
            assert_eq!(secret.object()["metadata"]["ownerReferences"], Value::Null, "{name}");
        }

        apply(&self.world, CLAIM, "orders", spec).await;

        assert_eq!(self.logins().await, old);
        let secret = self.world.get_secret(OWNER).await.unwrap();
        assert_eq!(self.server.with(&secret, "SELECT id FROM writes WHERE id = 7").await, "7");
    }
}

#[tokio::test]
async fn a_deletion_waits_for_the_last_pod_even_of_a_derived_secret() {
    let shop = Shop::with_policy("Delete").await;
    let logins = shop.logins().await;
    shop.derive(&[]).await;
    start_pod(&shop.world, bare_pod("web", OWNER)).await;
    start_pod(&shop.edge, bare_pod("relay", "derived")).await;

    shop.world.delete(CLAIM, "orders").await;

    let condition = shop.world.until_reason(CLAIM, "orders", "InUse").await;
    let event = shop.world.until_event(CLAIM, "orders", "InUse").await;
    for said in [condition, event, shop.cli(&["why", "databaseclaim/orders"]).await] {
        for part in ["/web", "/relay", "bowline.dev/revoke", "Orphan"] {
            assert!(said.contains(part), "{part:?} is not in {said}");
        }
    }
    support::capture(&shop.world, "waiting-deletion").await;
    shop.world.delete("Secret", OWNER).await;
    shop.world.until_secret(OWNER, |_| true).await;
    shop.world.delete("Pod", "web").await;
    shop.world
        .until_object(CLAIM, "orders", |it| {
            !it["status"]["conditions"].to_string().contains("/web")
        })
        .await;
    assert_eq!(shop.logins().await, logins);
    shop.assert_work(&logins).await;

    shop.edge.delete("Pod", "relay").await;
    shop.world.until_gone(CLAIM, "orders").await;
    shop.until_dropped().await;
}

#[tokio::test]
async fn a_revocation_ends_the_wait_and_a_negative_word_does_not() {
    let shop = Shop::with_policy("Retain").await;
    let logins = shop.logins().await;
    start_pod(&shop.world, bare_pod("web", OWNER)).await;
    for (key, word) in [("bowline.dev/revoke", "False"), ("bowline.dev/rotate", "no")] {
        shop.world.annotate(CLAIM, "orders", key, word).await;
    }
    shop.bowline.until_polled(3).await;

    shop.world.delete(CLAIM, "orders").await;
    shop.world.until_reason(CLAIM, "orders", "InUse").await;
    assert_eq!(shop.logins().await, logins);
    shop.assert_work(&logins).await;

    shop.world.annotate(CLAIM, "orders", "bowline.dev/revoke", "now").await;
    shop.world.until_gone(CLAIM, "orders").await;
    shop.assert_refused(&logins).await;
}

#[tokio::test]
async fn orphan_goes_at_once_and_comes_back_to_the_same_passwords() {
    let shop = Shop::with_policy("Orphan").await;
    let spec = shop.spec().await;
    start_pod(&shop.world, bare_pod("web", OWNER)).await;
    support::capture(&shop.world, "orphan").await;

    shop.world.delete(CLAIM, "orders").await;
    shop.world.until_gone(CLAIM, "orders").await;

    shop.assert_comes_back(spec).await;
}

#[tokio::test]
async fn orphan_ends_a_deletion_that_already_waits() {
    let shop = Shop::with_policy("Delete").await;
    let spec = shop.spec().await;
    start_pod(&shop.world, bare_pod("web", OWNER)).await;
    shop.world.delete(CLAIM, "orders").await;
    shop.world.until_reason(CLAIM, "orders", "InUse").await;

    shop.world.patch(CLAIM, "orders", json!({"spec": {"deletionPolicy": "Orphan"}})).await;
    shop.world.until_gone(CLAIM, "orders").await;

    shop.assert_comes_back(spec).await;
}

#[tokio::test]
async fn cascade_orphan_keeps_everything_whether_bowline_is_up_or_down() {
    let shop = Shop::with_policy("Delete").await;
    let spec = shop.spec().await;
    let delete = ["delete", "databaseclaim", "orders", "--cascade=orphan", "--wait=false"];

    shop.world.kubectl(delete).await;
    shop.world.until_gone(CLAIM, "orders").await;
    shop.assert_comes_back(spec.clone()).await;

    shop.bowline.settled().await;
    shop.bowline.kill();
    shop.world.kubectl(delete).await;
    let is_collected = |it: &Value| !it["metadata"]["finalizers"].to_string().contains("orphan");
    shop.world.until_object(CLAIM, "orders", is_collected).await;
    shop.bowline.restart();
    shop.world.until_gone(CLAIM, "orders").await;
    shop.assert_comes_back(spec).await;
}

#[tokio::test]
async fn cascade_orphan_keeps_everything_while_the_watch_of_claims_lags() {
    let shop = Shop::with_policy("Delete").await;
    let spec = shop.spec().await;
    shop.bowline.settled().await;
    let lag = shop.bowline.api().stall(|request| request.is("watch", "databaseclaims"));

    let delete = ["delete", "databaseclaim", "orders", "--cascade=orphan", "--wait=false"];
    shop.world.kubectl(delete).await;
    shop.world.until_gone(CLAIM, "orders").await;

    lag.end();
    shop.assert_comes_back(spec).await;
}

#[tokio::test]
async fn a_switch_is_honoured_or_stops_the_deletion() {
    let shop = Shop::with_policy("Delete").await;
    let logins = shop.logins().await;
    shop.world.annotate(CLAIM, "orders", "bowline.dev/paused", "Yes").await;
    shop.world.delete(CLAIM, "orders").await;
    shop.world.until_reason(CLAIM, "orders", "Paused").await;

    let switches = json!({"bowline.dev/paused": "no", "bowline.dev/abandon": "please"});
    shop.world.patch(CLAIM, "orders", json!({"metadata": {"annotations": switches}})).await;
    let message = shop.world.until_reason(CLAIM, "orders", "InvalidSpec").await;
    assert!(message.contains("bowline.dev/abandon") && message.contains("yes"), "{message}");

    shop.world.annotate(CLAIM, "orders", "bowline.dev/abandon", "YES").await;
    shop.world.until_gone(CLAIM, "orders").await;
    shop.assert_work(&logins).await;
}

#[tokio::test]
async fn a_foreground_deletion_waits_and_keeps_the_secrets() {
    let shop = Shop::with_policy("Delete").await;
    let (spec, logins) = (shop.spec().await, shop.logins().await);
    start_pod(&shop.world, bare_pod("web", OWNER)).await;

    let delete = ["delete", "databaseclaim", "orders", "--cascade=foreground", "--wait=false"];
    shop.world.kubectl(delete).await;
    let is_collected =
        |it: &Value| !it["metadata"]["finalizers"].to_string().contains("foreground");
    shop.world.until_object(CLAIM, "orders", is_collected).await;
    shop.world.until_reason(CLAIM, "orders", "InUse").await;
    shop.bowline.until_polled(3).await;
    for name in [OWNER, WRITER] {
        shop.world.until_secret(name, |_| true).await;
    }
    assert_eq!(shop.logins().await, logins);

    shop.world.patch(CLAIM, "orders", json!({"spec": {"deletionPolicy": "Orphan"}})).await;
    shop.world.until_gone(CLAIM, "orders").await;
    shop.assert_comes_back(spec).await;
}

#[tokio::test]
async fn a_successor_that_never_worked_takes_nothing_along() {
    let shop = Shop::with_policy("Orphan").await;
    let spec = shop.spec().await;
    shop.world.delete(CLAIM, "orders").await;
    shop.world.until_gone(CLAIM, "orders").await;

    let mistyped = json!({"serverRef": {"name": "mian"}, "target": {"name": OWNER}});
    shop.world.apply(json!({"apiVersion": "bowline.dev/v1alpha1", "kind": CLAIM, "metadata": {"name": "orders"}, "spec": mistyped})).await;
    shop.world.until_reason(CLAIM, "orders", "SourceMissing").await;
    shop.world.delete(CLAIM, "orders").await;
    shop.world.until_gone(CLAIM, "orders").await;

    for name in [OWNER, WRITER, STATE] {
        assert!(shop.world.get_secret(name).await.is_some(), "{name}");
    }
    shop.assert_comes_back(spec).await;
}
