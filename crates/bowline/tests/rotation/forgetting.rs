//! Pods keep their passwords when the claim no longer knows of the Secrets that they got them from.

use bowline_testkit::Login;
use serde_json::{Value, json};

use crate::{
    db::{Db, Engine},
    shop::{CLAIM, MODULES, OWNER, STATE, Shop, WRITER, apply, bare_pod, start_pod},
    support,
};

impl Shop {
    /// As `kubectl replace --force` does, which drops the claim's UID and its annotations.
    async fn replace_claim(&self) {
        self.world.patch(CLAIM, "orders", json!({"spec": {"deletionPolicy": "Orphan"}})).await;
        let spec = self.world.until_ready(CLAIM, "orders").await["spec"].take();
        self.bowline.settled().await;
        self.world.delete(CLAIM, "orders").await;
        self.world.until_gone(CLAIM, "orders").await;
        apply(&self.world, CLAIM, "orders", spec).await;
    }

    /// Has Secret `derived` made from the writer's, and then be unable to follow it.
    async fn derive_and_stall(&self) {
        self.edge.secret("other").key("flag", "on").create().await;
        self.derive(&[json!({"name": "other"})]).await;
        self.edge.delete("Secret", "other").await;
        self.edge.until_reason("SecretMerge", "derived", "SourceMissing").await;
    }

    /// Begins a rotation that a Pod holds up, and returns the passwords of both editions.
    async fn hold_in_overlap(&self, pod: Value) -> Vec<Login> {
        let old = self.logins().await;
        start_pod(&self.world, pod).await;
        self.ask("1").await;
        self.until_blocked_only_by("/web").await;
        [old, self.logins().await].concat()
    }

    async fn assert_has_no_free_place(&self, logins: &[Login]) {
        self.world.until_event(CLAIM, "orders", "StateRecovered").await;
        let has_news = |it: &Value| {
            it["blockedBy"].to_string().contains("Stop the Pods") || it["edition"] == 3
        };
        self.until_rotation(has_news).await;
        self.bowline.until_polled(3).await;
        self.assert_work(logins).await;

        self.world.delete("Pod", "web").await;
        self.until_refused(logins).await;
        self.world.until_secret(OWNER, |_| true).await;
        self.assert_work(&self.logins().await[..1]).await;
    }

    async fn assert_outlives_a_rotation(&self, old: &[Login]) {
        self.ask("1").await;
        self.until_rotation(|it| {
            it["request"] == "1" || it["blockedBy"].to_string().contains("/relay")
        })
        .await;
        self.bowline.until_polled(3).await;
        self.assert_work(old).await;

        self.edge.delete("Pod", "relay").await;
        // A merge that can still catch up is waited for too.
        self.edge.secret("other").key("flag", "on").create().await;
        self.until_refused(old).await;
    }
}

#[tokio::test]
async fn a_replaced_claim_waits_for_the_pods_of_a_secret_that_cannot_follow_it() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    shop.derive_and_stall().await;
    shop.replace_claim().await;
    shop.bowline.settled().await;
    support::capture(&shop.world, "replaced-claim").await;
    start_pod(&shop.edge, bare_pod("relay", "derived")).await;

    shop.assert_outlives_a_rotation(&old).await;
}

#[tokio::test]
async fn a_replaced_claim_waits_for_the_pods_of_a_secret_that_was_pruned() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    shop.derive(&[]).await;
    start_pod(&shop.edge, bare_pod("relay", "derived")).await;
    shop.edge.delete("SecretMerge", "derived").await;
    shop.edge.until_gone("Secret", "derived").await;
    shop.replace_claim().await;

    shop.assert_outlives_a_rotation(&old).await;
}

#[tokio::test]
async fn a_claim_that_has_nothing_left_but_its_server_waits_for_the_pods_of_a_stalled_merge() {
    let shop = Shop::on_postgres().await;
    let old = shop.logins().await;
    shop.derive_and_stall().await;
    start_pod(&shop.edge, bare_pod("relay", "derived")).await;
    let spec = shop.world.get(CLAIM, "orders").await.unwrap()["spec"].take();

    shop.bowline.terminate().await;
    shop.world.patch(CLAIM, "orders", json!({"metadata": {"finalizers": null}})).await;
    for (kind, name) in
        [(CLAIM, "orders"), ("Secret", STATE), ("Secret", OWNER), ("Secret", WRITER)]
    {
        shop.world.kubectl(["delete", kind, name, "--ignore-not-found"]).await;
    }
    shop.bowline.restart();
    apply(&shop.world, CLAIM, "orders", spec).await;

    shop.assert_outlives_a_rotation(&old).await;
}

#[tokio::test]
async fn deleting_every_secret_in_mid_rotation_cuts_no_pod_off() {
    for engine in [Engine::Postgres18, Engine::MySql] {
        let shop = Shop::open(Db::shared(engine).await, &[]).await;
        let both = shop.hold_in_overlap(bare_pod("web", OWNER)).await;

        shop.bowline.terminate().await;
        shop.world.kubectl(["delete", "secret", STATE, OWNER, WRITER]).await;
        shop.bowline.restart();

        shop.assert_has_no_free_place(&both).await;
    }
}

#[tokio::test]
async fn a_pod_that_a_restored_etcd_shows_as_pending_keeps_its_password() {
    let world = support::dedicated_world(MODULES).await;
    let shop = Shop::open_in(world, Db::shared(Engine::MySql).await, &[]).await;
    // The cluster as it was before the claim first published anything.
    shop.bowline.terminate().await;
    let mut made = Vec::new();
    for name in [STATE, OWNER, WRITER] {
        made.push(shop.world.get("Secret", name).await.unwrap());
        shop.world.delete("Secret", name).await;
    }
    let spec = json!({"sources": [{"name": OWNER}]});
    let merge = json!({"apiVersion": "bowline.dev/v1alpha1", "kind": "SecretMerge", "metadata": {"name": "app"}, "spec": spec});
    shop.world.apply(merge).await;
    shop.world.apply(bare_pod("web", "app")).await;
    shop.world.until_object("Pod", "web", |pod| pod["status"]["startTime"].is_string()).await;
    let snapshot = shop.world.control_plane().snapshot().await;
    for mut secret in made {
        for key in ["uid", "resourceVersion", "managedFields"] {
            secret["metadata"].as_object_mut().unwrap().remove(key);
        }
        shop.world.apply(secret).await;
    }
    shop.bowline.restart();
    let both = shop.hold_in_overlap(bare_pod("web", "app")).await;

    shop.world.control_plane().restore(&snapshot).await;

    shop.assert_has_no_free_place(&both).await;
}
